import type { Engine } from 'palaver';
import { write } from './language.js';
import { element } from './page.js';

/** Shows the story's `$goal` and `$gold`, and each thing in the bag whose `data-shows` variable holds. */
export function drawHud(engine: Engine): void {
  for (const name of ['goal', 'gold']) {
    const field = element(`#${name}`);
    if (!write(field, String(engine.get(name)))) continue;
    field.closest('.plaque')?.animate({ backgroundColor: '#ffd95a', offset: 0 }, 1500);
  }
  // The instructions have done their job once the first goal is met.
  document.body.classList.toggle('is-new', engine.get('quest') === 'arrive');
  for (const item of document.querySelectorAll<HTMLElement>('[data-shows]')) {
    item.hidden = !engine.get(item.dataset.shows as string);
  }
}
