import type { Choice } from 'palaver';
import { markLanguage } from '../text/language.js';
import { drawText } from '../text/spans.js';
import { Delay } from './delay.js';
import { createPart, stepFocus } from './dom.js';
import { createIcon } from './icons.js';
import type { Wording } from './words.js';

/** In milliseconds. Nobody reads a response and reacts to it sooner. */
const moment = 300;

const idsOf = (choices: Choice[]): string => choices.map(({ id, hidden }) => hidden ?? id).join();

/** The responses. None is selected until the player moves to it, so a mashed Enter picks nothing. */
export class ResponseMenu {
  readonly element = createPart('div', 'responses', { role: 'group', 'data-label': 'responses', hidden: '' });
  readonly #onPick: (index: number) => void;
  readonly #wording: Wording;
  readonly #settling = new Delay();
  #choices: Choice[] = [];
  #hasAppeared = false;
  /** What a key has picked while the menu was still settling. */
  #early: HTMLElement | undefined;

  constructor(wording: Wording, onPick: (index: number) => void) {
    this.#wording = wording;
    this.#onPick = onPick;
    this.element.addEventListener('scroll', () => this.#measure());
    new ResizeObserver(() => requestAnimationFrame(() => this.#measure())).observe(this.element);
  }

  get isEmpty(): boolean {
    return this.element.hidden === true;
  }

  get canPick(): boolean {
    return this.#choices.some(({ enabled }) => enabled);
  }

  /** Whether these are the responses that show, in whatever words and state. */
  has(choices: Choice[]): boolean {
    return idsOf(choices) === idsOf(this.#choices);
  }

  /** Responses that it has already keep their buttons, and so the focus and any press. */
  show(choices: Choice[]): void {
    const { element } = this;
    const shown = choices.filter(({ hidden }) => !hidden);
    if (!this.has(choices)) {
      element.scrollTop = 0;
      element.replaceChildren();
      for (const choice of shown) element.append(this.#createButton(choices.indexOf(choice)));
      element.hidden = shown.length === 0;
      element.classList.add('settling');
      this.disappear();
    }
    this.#choices = choices;
    for (const [place, choice] of shown.entries()) this.#draw(element.children[place] as HTMLElement, choice, place);
  }

  /** Call whenever the player can see it. */
  appear(): void {
    if (this.#hasAppeared || this.isEmpty) return;
    this.#hasAppeared = true;
    this.#measure();
    this.#settling.set(moment, () => {
      this.element.classList.remove('settling');
      this.#early?.click();
    });
  }

  /** A menu that is covered before it has settled begins its moment again. */
  disappear(): void {
    this.#hasAppeared = false;
    this.#settling.cancel();
    this.#early = undefined;
  }

  /** By the number that it shows. A key that has just been pressed before is not meant for a menu that is new. */
  pick(place: number, isRepeated: boolean): void {
    if (!(isRepeated && this.#isSettling)) this.#buttons[place]?.click();
  }

  /** Moves the focus to the next or the previous response, and wraps round. Up and down keep to their column. */
  step(direction: 1 | -1, sideways: boolean, focused: HTMLElement | null): void {
    const buttons = this.#buttons;
    const middle = focused && buttons.includes(focused) ? focused.offsetLeft + focused.offsetWidth / 2 : Number.NaN;
    const column = buttons.filter(
      ({ offsetLeft, offsetWidth }) => offsetLeft < middle && middle < offsetLeft + offsetWidth,
    );
    stepFocus(sideways || column.length < 2 ? buttons : column, direction, focused);
  }

  get #isSettling(): boolean {
    return this.element.classList.contains('settling');
  }

  /** The page's styles may have hidden some. */
  get #buttons(): HTMLElement[] {
    return ([...this.element.children] as HTMLElement[]).filter(({ offsetParent }) => offsetParent);
  }

  /** The styles keep room for one whole response, and show a sign while there are more below. */
  #measure(): void {
    const { element } = this;
    element
      .closest<HTMLElement>('[part=panel]')
      ?.style.setProperty('--_response', `${this.#buttons[0]?.offsetHeight ?? 0}px`);
    element.part.toggle('more', element.scrollHeight - element.scrollTop - element.clientHeight > 4);
  }

  #createButton(index: number): HTMLElement {
    const button = createPart('button', 'response', { type: 'button', dir: 'auto' });
    button.addEventListener('click', () => {
      this.#early = this.#isSettling ? button : undefined;
      if (!this.#early && this.#choices[index]?.enabled) this.#onPick(index);
    });
    return button;
  }

  #draw(button: HTMLElement, choice: Choice, place: number): void {
    const { enabled, picked, reason } = choice;
    const label = createPart('span', 'response-text');
    drawText(label, choice);
    markLanguage(button, choice.language).replaceChildren(label);
    button.part.toggle('locked', !enabled);
    button.part.toggle('picked', picked);
    if (!enabled && reason)
      label.append(' ', markLanguage(createPart('span', 'reason', {}, reason), choice.reasonLanguage));
    if (!enabled || picked) button.append(createIcon(enabled ? 'picked' : 'locked'));
    if (picked) button.setAttribute('aria-description', this.#wording.words.picked);
    // Unlike `disabled`, this leaves a locked response where a screen reader's user can reach it.
    button.ariaDisabled = enabled ? null : 'true';
    if (place < 9) button.ariaKeyShortcuts = String(place + 1);
  }
}
