import type { Choice, Engine, Line, PalaverError } from 'palaver';
import type { Sound } from '../audio/sound.js';
import { ClickFilter } from '../input/clicks.js';
import type { Controls, Tool } from '../input/controls.js';
import type { Preferences, Settings } from '../settings.js';
import { canVeil } from '../text/veil.js';
import { Countdown } from './countdown.js';
import { Delay } from './delay.js';
import { createIconButton, createPart } from './dom.js';
import { Frame } from './frame.js';
import { LineView } from './line.js';
import { ResponseMenu } from './menu.js';
import { SettingsForm } from './settings-form.js';
import { Sheet } from './sheet.js';
import { Toolbar } from './toolbar.js';
import type { Wording } from './words.js';

/** In milliseconds: how long a skipped line shows, a typed one rests, and the game may hold the story with the panel up. */
const pace = { skip: 60, rest: 700, hold: 100 };

/** The panel: shows an engine's conversation, and passes on what the player does. */
export class Dialogue implements Controls {
  readonly frame: Frame;
  readonly #host: HTMLElement;
  readonly #wording: Wording;
  readonly #preferences: Preferences;
  readonly #changeSettings: (change: Partial<Settings>) => void;
  readonly #panel = createPart('div', 'panel', {
    role: 'dialog',
    'aria-describedby': 'line',
    tabindex: '-1',
    hidden: '',
  });
  readonly #line = new LineView();
  readonly #menu: ResponseMenu;
  readonly #form: SettingsForm;
  readonly #sheet: Sheet;
  readonly #countdown = new Countdown();
  readonly #toolbar = new Toolbar((tool, byPointer) => this.#useTool(tool, byPointer));
  readonly #continue = createIconButton('continue', () => this.#goOn());
  readonly #exit = createIconButton('exit', () => this.exit());
  readonly #clicks: ClickFilter;
  readonly #autoAdvance = new Delay();
  readonly #stepAside = new Delay();
  // Nothing shows, so nothing can be pressed, until `follow` has set these.
  #engine!: Engine;
  #sound!: Sound;
  #shown: Line | null = null;
  /** How long the typing of this line took, which counts as reading. */
  #typingTime = 0;
  #skipping = false;
  /** Going back makes a line unseen again, but the player has still read it. */
  readonly #read = new Set<string>();
  #wasSeen = false;
  /** Whether the line that shows has yet to be moved past. Responses may come with no line of their own. */
  #isLineCurrent = false;

  constructor(
    host: HTMLElement,
    wording: Wording,
    preferences: Preferences,
    changeSettings: (change: Partial<Settings>) => void,
  ) {
    this.#host = host;
    this.#wording = wording;
    this.#preferences = preferences;
    this.#changeSettings = changeSettings;
    this.#menu = new ResponseMenu(wording, (index) => this.#answer(() => this.#engine.choose(index)));
    this.#form = new SettingsForm(wording, changeSettings);
    this.#sheet = new Sheet(this.#form, () => this.#closeSheet());
    this.frame = new Frame(host, this.#panel, this);
    this.#clicks = new ClickFilter(this.frame.element);
    this.#panel.append(
      this.#line.speaker,
      createPart('div', 'content', {}, this.#line.text, this.#menu.element),
      this.#countdown.element,
      this.#continue,
      this.#exit,
      this.#toolbar.element,
      this.#sheet.element,
    );
    // A click on the stage's background goes on too, as in any visual novel.
    this.frame.element.addEventListener('click', ({ target }) => {
      if (!(target as Element).closest('button, [part=sheet], [part=error]')) this.#goOn();
    });
  }

  get isOpen(): boolean {
    return this.#host.hasAttribute('open');
  }

  follow(engine: Engine, sound: Sound): void {
    this.#engine = engine;
    this.#sound = sound;
    engine.on('pause', () => void this.#host.toggleAttribute('open', true));
    engine.on('line', (line) => this.#showLine(line));
    engine.on('choices', (choices) => this.#showChoices(choices));
    engine.on('stage', ({ holds }) => void (holds && this.yieldIfHeld(true)));
    engine.on('end', () => this.#close());
  }

  /** Gets out of the way if the story is still waiting for the game, or for the stage, a moment from now. */
  yieldIfHeld(byStage: boolean): void {
    if (this.#engine.waiting !== 'host') return;
    this.#stepAside.set(pace.hold, () => {
      if (this.#engine.waiting !== 'host') return;
      this.#reset();
      this.frame.hide(byStage ? 'stage' : 'game');
    });
  }

  applySettings(): void {
    this.#form.show(this.#preferences.current);
    if (!this.#panel.hidden) this.#update();
  }

  confirm(): void {
    const focused = this.frame.focus.holder;
    if (focused?.matches('button, [type=checkbox]')) focused.click();
    else this.#goOn();
  }

  pick(index: number, isRepeated: boolean): void {
    if (!this.#sheet.isOpen && !this.#interruptTyping()) this.#menu.pick(index, isRepeated);
  }

  tab(direction: 1 | -1): void {
    this.frame.tab(direction);
  }

  step(direction: 1 | -1, sideways = false): void {
    const focused = this.frame.focus.holder;
    if (this.#sheet.isOpen) this.#sheet.step(direction, sideways, focused);
    else if (this.#menu.isEmpty) this.page(direction);
    else if (!this.#interruptTyping()) this.#menu.step(direction, sideways, focused);
  }

  page(direction: 1 | -1): void {
    (this.#sheet.isOpen ? this.#sheet : this.#line).page(direction);
  }

  use(tool: Tool): void {
    if (!this.#sheet.isOpen) this.#toolbar.press(tool);
    else if (tool === 'backlog' || tool === 'settings') this.#closeSheet();
  }

  exit(): void {
    if (this.#sheet.isOpen) this.#closeSheet();
    else this.#engine.leave();
  }

  #useTool(tool: Tool, byPointer: boolean): void {
    // After a click, Space should go on with the story, and not press the tool again.
    if (byPointer) this.frame.focus.rest();
    this.#skipping = tool === 'skip' && !this.#skipping;
    if (tool === 'back') this.#engine.back();
    else if (tool === 'auto') this.#changeSettings({ auto: !this.#preferences.current.auto });
    else if (tool !== 'skip' || this.#wasSeen) this.#interruptTyping();
    if (this.#panel.hidden) return;
    if (tool === 'backlog') this.#sheet.open(this.#wording.words.backlog, this.#engine.history);
    if (tool === 'settings') this.#sheet.open(this.#wording.words.settings);
    this.applySettings();
  }

  #closeSheet(): void {
    this.frame.focus.rest();
    this.#sheet.close();
    this.#update();
  }

  #goOn(): void {
    if (this.#sheet.isOpen || this.#interruptTyping()) return;
    if (this.#line.revealMore()) this.#update();
    else this.#advance();
  }

  #advance(): void {
    if (this.#engine.waiting !== 'advance') return;
    this.#isLineCurrent = false;
    this.#engine.advance();
  }

  #answer(move: () => void): void {
    if (this.#engine.waiting !== 'choice') return;
    this.#isLineCurrent = false;
    try {
      move();
    } catch (error) {
      // The menu has been drawn again, and shows why.
      if ((error as PalaverError).code !== 'locked-choice') throw error;
      this.#isLineCurrent = true;
    }
  }

  /** Returns false if the line was already whole. */
  #interruptTyping(): boolean {
    if (!this.#line.isTyping) return false;
    this.#sound.stopVoice();
    this.#finishTyping();
    return true;
  }

  #finishTyping(): void {
    this.#line.complete();
    // A press meant to hurry the line must not land on a response that has just appeared.
    this.#clicks.forgetPress();
    this.#update();
    if (this.#shown?.actionOffsets.length) this.#engine.reveal();
  }

  #showLine(line: Line): void {
    this.#reset();
    this.#shown = line;
    this.#isLineCurrent = true;
    const name = `${this.#engine.conversation}/${line.id}`;
    this.#wasSeen = line.seen || this.#read.has(name);
    this.#read.add(name);
    this.#skipping &&= this.#wasSeen;
    this.#line.show(line, line.character && this.#engine.characters.find(({ id }) => id === line.character)?.color);
    this.#open();
    const { textSpeed } = this.#preferences.current;
    if (this.#skipping) this.#sound.stopVoice();
    if (textSpeed !== 'instant' && canVeil() && !line.again && !this.#skipping) this.#type(line, textSpeed);
    // By then the page's listeners have had the line, and may have moved past it.
    else if (line.actionOffsets.length) queueMicrotask(() => this.#shown === line && this.#engine.reveal());
    this.#update();
  }

  #type({ actionOffsets }: Line, speed: number): void {
    const plan = this.#engine.planTyping(speed);
    let fired = -1;
    this.#line.type(plan, {
      onStep: (end, blip) => {
        if (blip) this.#sound.blip();
        if (actionOffsets.some((offset) => offset > fired && offset <= end)) this.#engine.reveal(end);
        fired = end;
      },
      onDone: () => {
        this.#typingTime = plan.duration;
        this.#finishTyping();
      },
    });
  }

  #showChoices(choices: Choice[]): void {
    if (!this.#isLineCurrent && choices.every(({ hidden }) => hidden)) {
      this.#advance();
      return;
    }
    // A menu that only follows the game's variables keeps its timer.
    if (!this.#isLineCurrent || !this.#menu.has(choices)) this.#clearResponses();
    this.#isLineCurrent = true;
    this.#menu.show(choices);
    this.#open();
    this.#update();
  }

  #open(): void {
    this.#stepAside.cancel();
    this.#panel.ariaLabel = this.#line.speaker.textContent || this.#wording.words.conversation;
    this.frame.show();
  }

  /** Brings the indicator, the toolbar and the clocks into line with the state. */
  #update(): void {
    const engine = this.#engine;
    const { auto } = this.#preferences.current;
    const typing = this.#line.isTyping;
    if (this.#menu.canPick || !this.#wasSeen) this.#skipping = false;
    this.#panel.classList.toggle('typing', typing);
    this.#continue.hidden = this.#menu.canPick;
    if (this.frame.focus.holder === this.#exit && !engine.canLeave) this.frame.focus.rest();
    this.#exit.hidden = !engine.canLeave;
    this.#toolbar.show(engine.canGoBack, this.#wasSeen && !this.#menu.canPick, { auto, skip: this.#skipping });
    this.#countdown.hold(this.#sheet.isOpen);
    this.#autoAdvance.cancel();
    if (typing || this.#sheet.isOpen) {
      this.#menu.disappear();
      return;
    }
    this.#menu.appear();
    const limit = this.#menu.canPick && engine.timeLimit;
    if (limit) this.#countdown.start(limit, () => this.#timeOut());
    if (engine.waiting !== 'advance') return;
    if (this.#skipping) this.#autoAdvance.set(pace.skip, () => this.#advance());
    else if (auto) {
      const { clientHeight, scrollHeight } = this.#line.text;
      const unread = (engine.readingTime - this.#typingTime) * (clientHeight / scrollHeight || 1);
      this.#autoAdvance.set(Math.max(unread, pace.rest), () => this.#goOn(), this.#sound.voiceEnded);
    }
  }

  #timeOut(): void {
    if (this.#engine.timeLimit) this.#answer(() => this.#engine.timeOut());
  }

  #clearResponses(): void {
    // The focused button is about to go, and the focus would fall out of the box with it.
    if (this.frame.focus.holder) this.frame.focus.rest();
    this.#clicks.forgetPress();
    this.#countdown.stop();
    this.#menu.show([]);
    this.#sheet.close();
  }

  /** Drops all that belongs to the line that was showing, but for its text. */
  #reset(): void {
    // First, while the layout is still clean and the panel still shows.
    this.#line.text.scrollTop = 0;
    this.#clearResponses();
    this.#line.complete();
    this.#autoAdvance.cancel();
    this.#typingTime = 0;
  }

  #close(): void {
    this.#reset();
    this.#stepAside.cancel();
    this.#shown = null;
    this.#skipping = this.#isLineCurrent = false;
    this.#read.clear();
    this.frame.hide();
    this.#line.clear();
    this.#host.toggleAttribute('open', false);
  }
}
