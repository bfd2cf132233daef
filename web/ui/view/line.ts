import type { Line, TypingPlan } from 'palaver';
import { markLanguage } from '../text/language.js';
import { type DrawnText, drawText } from '../text/spans.js';
import { playTyping, type TypingHooks } from '../text/typewriter.js';
import { Veil } from '../text/veil.js';
import { createPart } from './dom.js';

/** A page turn keeps some of the last page in sight. */
const pageFraction = 0.8;

/** Who speaks and what they say. The text is whole from the start, so a screen reader hears it once. */
export class LineView {
  readonly speaker = createPart('div', 'speaker', { dir: 'auto', 'aria-live': 'polite', hidden: '' });
  readonly text = createPart('div', 'line', {
    id: 'line',
    dir: 'auto',
    tabindex: '0',
    'aria-live': 'polite',
    'aria-atomic': 'true',
  });
  #drawn: DrawnText = { texts: [], hooks: [] };
  #stopTyping: (() => void) | null = null;

  constructor() {
    this.text.addEventListener('selectstart', (event) => event.preventDefault());
  }

  get isTyping(): boolean {
    return this.#stopTyping !== null;
  }

  show(line: Line, color: string | null | undefined): void {
    this.complete();
    this.speaker.hidden = !line.speaker;
    if (this.speaker.textContent !== line.speaker) this.speaker.textContent = line.speaker;
    this.speaker.classList.toggle('colored', Boolean(color));
    this.speaker.style.setProperty('--palaver-speaker-color', color ?? null);
    markLanguage(this.speaker, line.speakerLanguage);
    this.#drawn = drawText(markLanguage(this.text, line.language), line);
  }

  /** Types out the line that was just shown. */
  type(plan: TypingPlan, { onStep, onDone }: TypingHooks): void {
    const veil = new Veil(this.text, this.#drawn);
    let overflows: boolean | undefined;
    const stop = playTyping(plan, {
      onStep: (end, blip) => {
        overflows ??= this.text.scrollHeight > this.text.clientHeight;
        veil.moveTo(end);
        if (overflows) this.#keepInSight(veil.edge);
        onStep(end, blip);
      },
      onDone,
    });
    this.#stopTyping = () => {
      stop();
      veil.remove();
    };
  }

  /** Shows whatever is still to be typed. */
  complete(): void {
    this.#stopTyping?.();
    this.#stopTyping = null;
  }

  clear(): void {
    this.complete();
    this.speaker.hidden = true;
    this.speaker.textContent = '';
    this.text.textContent = '';
  }

  #keepInSight({ bottom, height }: DOMRect): void {
    // A row's clearance keeps the typing above the fade at the lower edge.
    const beyond = bottom + height - this.text.getBoundingClientRect().bottom;
    if (beyond >= 1) this.text.scrollTop += beyond;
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
