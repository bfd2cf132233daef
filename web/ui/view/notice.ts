import { createIconButton, createPart } from './dom.js';

/** Says on the page why a story did not load or play, since a box that just stays shut looks like nothing at all. */
export class Notice {
  readonly #message = createPart('div', 'error-message', { role: 'alert', tabindex: '0' });
  readonly element = createPart(
    'div',
    'error',
    { hidden: '' },
    this.#message,
    createIconButton('dismiss', () => this.hide()),
  );

  show(message: string): void {
    this.element.hidden = false;
    this.#message.textContent = message;
  }

  hide(): void {
    this.element.hidden = true;
    this.#message.textContent = '';
  }
}
