import type { Line } from 'palaver';
import { createPart } from './dom.js';

/** A page turn keeps some of the last page in sight. */
const pageFraction = 0.8;

/** Who speaks and what they say. */
export class LineView {
  readonly speaker = createPart('div', 'speaker', { dir: 'auto' });
  readonly text = createPart('div', 'line', { id: 'line', dir: 'auto', tabindex: '0', 'aria-live': 'polite' });

  show({ speaker, text }: Line): void {
    this.speaker.hidden = !speaker;
    this.speaker.textContent = speaker;
    this.text.textContent = text;
    this.text.scrollTop = 0;
  }

  clear(): void {
    this.speaker.textContent = '';
    this.text.textContent = '';
    this.text.scrollTop = 0;
  }

  /** Shows more of the line. Returns false if the player has already seen its end. */
  revealMore(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.text;
    // What is left may be only the space under the last row of letters.
    const slack = Number.parseFloat(getComputedStyle(this.text).fontSize) / 4;
    if (scrollHeight - scrollTop - clientHeight <= slack) return false;
    this.page(1);
    // A page's own styles may have made the line unscrollable, which must not trap the player.
    return this.text.scrollTop !== scrollTop;
  }

  page(direction: 1 | -1): void {
    this.text.scrollBy({ top: direction * this.text.clientHeight * pageFraction, behavior: 'instant' });
  }
}
