import type { Engine } from 'palaver';
import { element } from './page.js';

/** Shows the story's `$goal` and `$gold`, and each thing in the bag whose `data-shows` variable holds. */
export function drawHud(engine: Engine): void {
  for (const name of ['goal', 'gold']) {
    const [field, text] = [element(`#${name}`), String(engine.get(name))];
    if (field.textContent === text) continue;
    field.textContent = text;
    field.closest('.plaque')?.animate({ backgroundColor: '#ffd95a', offset: 0 }, 1500);
  }
  for (const item of document.querySelectorAll<HTMLElement>('[data-shows]')) {
    item.hidden = !engine.get(item.dataset.shows as string);
  }
}
