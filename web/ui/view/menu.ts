import type { Choice } from 'palaver';
import { markLanguage } from '../text/language.js';
import { drawText } from '../text/spans.js';
import { createPart, stepFocus } from './dom.js';
import { createIcon } from './icons.js';
import type { Wording } from './words.js';

/** The responses. None is selected until the player moves to it, so a mashed Enter picks nothing. */
export class ResponseMenu {
  readonly element = createPart('div', 'responses', { role: 'group', 'data-label': 'responses', hidden: '' });
  readonly #onPick: (index: number) => void;
  readonly #wording: Wording;
  #choices: Choice[] = [];
  #buttons: HTMLButtonElement[] = [];

  constructor(wording: Wording, onPick: (index: number) => void) {
    this.#wording = wording;
    this.#onPick = onPick;
  }

  get isEmpty(): boolean {
    return this.#choices.length === 0;
  }

  get canPick(): boolean {
    return this.#choices.some(({ enabled }) => enabled);
  }

  show(choices: Choice[]): void {
    if (!this.isEmpty) this.element.scrollTop = 0;
    this.#choices = choices;
    this.#buttons = choices.map((choice, index) => this.#createButton(choice, index));
    this.element.replaceChildren();
    for (const button of this.#buttons) this.element.append(button);
    this.element.hidden = this.isEmpty;
  }

  pick(index: number): void {
    if (this.#choices[index]?.enabled) this.#onPick(index);
  }

  /** Moves the focus to the next or the previous response, and wraps round. */
  step(direction: 1 | -1, focused: HTMLElement | null): void {
    stepFocus(this.#buttons, direction, focused);
  }

  #createButton(choice: Choice, index: number): HTMLButtonElement {
    const { enabled, picked, reason } = choice;
    const label = createPart('span', 'response-text');
    drawText(label, choice);
    const button = createPart('button', 'response', { type: 'button', dir: 'auto' }, label);
    markLanguage(button, choice.language);
    button.part.toggle('locked', !enabled);
    button.part.toggle('picked', picked);
    if (!enabled && reason)
      label.append(' ', markLanguage(createPart('span', 'reason', {}, reason), choice.reasonLanguage));
    if (!enabled || picked) button.append(createIcon(enabled ? 'picked' : 'locked'));
    if (picked) button.setAttribute('aria-description', this.#wording.words.picked);
    // Unlike `disabled`, this leaves a locked response where a screen reader's user can reach it.
    if (!enabled) button.ariaDisabled = 'true';
    if (index < 9) button.ariaKeyShortcuts = String(index + 1);
    button.addEventListener('click', () => this.pick(index));
    return button;
  }
}
