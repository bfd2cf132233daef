import { createPart } from './dom.js';

/** The time left to answer. The bar's animation is the clock, so what shows is what counts. */
export class Countdown {
  readonly element = createPart('div', 'timer', { role: 'timer', 'data-label': 'timer', hidden: '' });
  #animation: Animation | null = null;
  #held = false;
  readonly #playOrPause = (): void => this.#animation?.[this.#held || document.hidden ? 'pause' : 'play']();

  /** Does nothing if it is already running. */
  start(milliseconds: number, onTimeOut: () => void): void {
    if (this.#animation) return;
    this.element.hidden = false;
    this.#animation = this.element.animate({ scale: ['1 1', '0 1'] }, milliseconds);
    this.#animation.onfinish = () => {
      this.stop();
      onTimeOut();
    };
    document.addEventListener('visibilitychange', this.#playOrPause);
    this.#playOrPause();
  }

  hold(held: boolean): void {
    this.#held = held;
    this.#playOrPause();
  }

  stop(): void {
    if (!this.#animation) return;
    this.#animation.onfinish = null;
    this.#animation.cancel();
    this.#animation = null;
    this.element.hidden = true;
    document.removeEventListener('visibilitychange', this.#playOrPause);
  }
}
