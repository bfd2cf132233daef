import type { Engine } from 'palaver';
import { emit } from './events.js';

/** Sends `palaver-action`, which a listener handles by responding or by preventing its default. */
export function bridgeActions(engine: Engine, box: HTMLElement, onAction: () => void): void {
  engine.observeActions((action, respondWith) => {
    onAction();
    if (!emit(box, 'palaver-action', { ...action, respondWith })) respondWith();
  });
}
