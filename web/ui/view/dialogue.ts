import type { Choice, Engine, Line } from 'palaver';
import { ClickFilter } from '../input/clicks.js';
import type { Controls } from '../input/controls.js';
import { claimKeys, releaseKeys } from '../input/keyboard.js';
import { createIconButton, createPart } from './dom.js';
import { FocusLoan } from './focus.js';
import { LineView } from './line.js';
import { ResponseMenu } from './menu.js';
import { words } from './words.js';

/** The panel: shows an engine's conversation, and passes on what the player does. */
export class Dialogue implements Controls {
  readonly #host: HTMLElement;
  readonly #line = new LineView();
  readonly #menu = new ResponseMenu((index) => this.#choose(index));
  readonly #continue = createIconButton('continue', words.continue, () => this.#goOn());
  readonly element = createPart(
    'div',
    'panel',
    { role: 'dialog', 'aria-describedby': 'line', tabindex: '-1', hidden: '' },
    this.#line.speaker,
    createPart('div', 'content', {}, this.#line.text, this.#menu.element),
    this.#continue,
    createIconButton('exit', words.exit, () => this.exit()),
  );
  readonly #focus = new FocusLoan(this.element);
  readonly #clicks = new ClickFilter(this.element);
  #engine: Engine | null = null;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.element.addEventListener('click', ({ target }) => {
      if (!(target as Element).closest('button')) this.#goOn();
    });
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  follow(engine: Engine): void {
    this.#engine = engine;
    engine.on('line', (line) => this.#showLine(line));
    engine.on('choices', (choices) => this.#showChoices(choices));
    engine.on('end', () => this.#close());
  }

  focus(): void {
    this.#focus.rest();
  }

  confirm(): void {
    const focused = this.#focus.holder;
    if (focused instanceof HTMLButtonElement) focused.click();
    else this.#goOn();
  }

  pick(index: number): void {
    this.#menu.pick(index);
  }

  step(direction: 1 | -1): void {
    if (this.#menu.isEmpty) this.page(direction);
    else this.#menu.step(direction, this.#focus.holder);
  }

  page(direction: 1 | -1): void {
    this.#line.page(direction);
  }

  exit(): void {
    this.#engine?.stop();
  }

  #goOn(): void {
    if (!this.#line.revealMore() && this.#engine?.waiting === 'advance') this.#engine.advance();
  }

  #choose(index: number): void {
    if (this.#engine?.waiting === 'choice') this.#engine.choose(index);
  }

  #showLine(line: Line): void {
    // The focused button is about to go, and the focus would fall out of the box with it.
    if (this.#focus.holder) this.#focus.rest();
    this.#showChoices([]);
    this.#line.show(line);
    this.element.ariaLabel = line.speaker ?? words.conversation;
    this.#open();
  }

  #showChoices(choices: Choice[]): void {
    this.#clicks.forgetPress();
    this.#menu.show(choices);
    this.#continue.hidden = !this.#menu.isEmpty;
    if (!this.#menu.isEmpty) this.#open();
  }

  #open(): void {
    if (this.isOpen) return;
    this.element.hidden = false;
    this.#host.toggleAttribute('open', true);
    claimKeys(this.#host, this);
    this.#focus.borrow();
  }

  #close(): void {
    if (!this.isOpen) return;
    releaseKeys(this.#host);
    this.#focus.giveBack();
    this.#showChoices([]);
    this.#line.clear();
    this.element.hidden = true;
    this.#host.toggleAttribute('open', false);
  }
}
