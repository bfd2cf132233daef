import type { Choice } from 'palaver';
import { createPart } from './dom.js';
import { words } from './words.js';

/** The responses. None is selected until the player moves to it, so a mashed Enter picks nothing. */
export class ResponseMenu {
  readonly element = createPart('div', 'responses', { role: 'group', 'aria-label': words.responses, hidden: '' });
  readonly #onPick: (index: number) => void;
  #choices: Choice[] = [];
  #buttons: HTMLButtonElement[] = [];

  constructor(onPick: (index: number) => void) {
    this.#onPick = onPick;
  }

  get isEmpty(): boolean {
    return this.#choices.length === 0;
  }

  show(choices: Choice[]): void {
    this.#choices = choices;
    this.#buttons = choices.map((choice, index) => this.#createButton(choice, index));
    this.element.replaceChildren();
    for (const button of this.#buttons) this.element.append(button);
    this.element.hidden = this.isEmpty;
    if (!this.isEmpty) this.element.scrollTop = 0;
  }

  pick(index: number): void {
    if (this.#choices[index]?.enabled) this.#onPick(index);
  }

  /** Moves the focus to the next or the previous response, and wraps round. */
  step(direction: 1 | -1, focused: HTMLElement | null): void {
    const current = this.#buttons.indexOf(focused as HTMLButtonElement);
    const from = current < 0 && direction < 0 ? 0 : current;
    const button = this.#buttons.at((from + direction) % this.#buttons.length);
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: 'nearest' });
  }

  #createButton({ text, enabled }: Choice, index: number): HTMLButtonElement {
    const button = createPart(
      'button',
      enabled ? 'response' : 'response locked',
      { type: 'button', dir: 'auto' },
      text,
    );
    // Unlike `disabled`, this leaves a locked response where a screen reader's user can reach it.
    if (!enabled) button.ariaDisabled = 'true';
    if (index < 9) button.ariaKeyShortcuts = String(index + 1);
    button.addEventListener('click', () => this.pick(index));
    return button;
  }
}
