import type { PalaverBox } from 'palaver/element';
import { Store } from './store.js';

/** Keeps the player's volumes and text speed from one visit to the next. Returns a function that changes some. */
export function keepSettings(box: PalaverBox): (changes: Partial<PalaverBox['settings']>) => void {
  const store = new Store<PalaverBox['settings']>('hearsay-settings');
  const keep = () => {
    store.value = box.settings;
  };
  try {
    box.settings = store.value ?? {};
  } catch {
    // The box has refused what was stored, and keeps its defaults.
  }
  box.addEventListener('palaver-settings', keep);
  return (changes) => {
    box.settings = changes;
    keep();
  };
}
