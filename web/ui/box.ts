import { createEngine, type Engine, PalaverError, type StoryFiles } from 'palaver';
import { bridgeActions } from './actions.js';
import { Sound } from './audio/sound.js';
import { emit, emitFault, forwardEvents } from './events.js';
import { listenToKeys } from './input/keyboard.js';
import { shieldGame } from './input/shield.js';
import { addTalkTarget, removeTalkTarget } from './input/triggers.js';
import { Preferences, type Settings } from './settings.js';
import { StageView } from './stage/stage.js';
import { Assets } from './story/assets.js';
import { fetchStory } from './story/fetch.js';
import { withInlineFiles } from './story/inline.js';
import { StoryLoader } from './story/loader.js';
import { styleSheet } from './styles.js';
import { Dialogue } from './view/dialogue.js';
import { Notice } from './view/notice.js';
import { Wording, type Words } from './view/words.js';

// A server that renders the page imports this module too, and has no HTMLElement.
const BaseElement = globalThis.HTMLElement ?? class {};

/** `<palaver-box>`: owns an engine, loads its story and shows its conversations. */
export class PalaverBox extends BaseElement {
  static readonly observedAttributes = ['src', 'text-speed', 'language', 'sound'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #wording = new Wording(this.#root);
  readonly #preferences = new Preferences();
  readonly #dialogue = new Dialogue(this, this.#wording, this.#preferences, (change) => {
    this.settings = change;
    emit(this, 'palaver-settings', this.settings);
  });
  #stage: StageView | null = null;
  #sound: Sound | null = null;
  readonly #notice = new Notice();
  readonly #loader = new StoryLoader({
    createEngine: () => createEngine({ seed: this.#seed() }),
    onEngine: (engine) => this.#follow(engine),
    onLoad: (engine) => {
      this.#notice.hide();
      emit(this, 'palaver-load', { conversations: engine.conversations });
    },
    onFailure: (cause) => this.#report(cause),
  });

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styleSheet()];
    this.#dialogue.frame.element.prepend(this.#notice.element);
    this.#root.append(this.#dialogue.frame.element);
    this.#wording.replace({});
    shieldGame(this);
    listenToKeys();
    // What a page set before this class was defined would hide the setters.
    for (const name of ['settings', 'words', 'src', 'language'] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      this.#attempt(() => Object.assign(this, { [name]: value }));
    }
  }

  /** The story's URLs, separated by whitespace. */
  get src(): string {
    return this.getAttribute('src') ?? '';
  }

  set src(urls: string) {
    this.setAttribute('src', urls);
  }

  /** The language that the player asks for. `engine.language` is the one that serves it. */
  get language(): string {
    return this.getAttribute('language') ?? '';
  }

  set language(tag: string) {
    this.setAttribute('language', tag);
  }

  /** Null until the engine exists, and again once the box is removed. */
  get engine(): Engine | null {
    return this.#loader.engine;
  }

  /** Resolves once the story last asked for is loaded, or rejects with the cause. */
  get ready(): Promise<void> {
    return this.#loader.ready;
  }

  /** Whether a conversation is showing. */
  get open(): boolean {
    return this.#dialogue.isOpen;
  }

  /** The player's settings. Assign some or all of them. */
  get settings(): Settings {
    return this.#preferences.current;
  }

  set settings(change: Partial<Settings>) {
    this.#preferences.change(change);
    this.#sound?.setVolumes(this.settings);
    this.#dialogue.applySettings();
  }

  /** The box's own words. Assign some or all of them. */
  get words(): Words {
    return { ...this.#wording.words };
  }

  set words(words: Partial<Words>) {
    this.#wording.replace(words);
    this.#dialogue.applySettings();
  }

  /** Replaces the story with these files. Returns the new `ready`. */
  load(files: StoryFiles): Promise<void> {
    return this.#loader.load(async () => files);
  }

  /** Fetches `src` and reads the inline files again. Returns the new `ready`. */
  reload(): Promise<void> {
    return this.#loader.load(async (signal) =>
      withInlineFiles(this, await fetchStory(this.src, this.baseURI, signal, (error) => this.#report(error))),
    );
  }

  /** @internal */
  connectedCallback(): void {
    addTalkTarget(this, { loader: this.#loader, report: (cause) => this.#report(cause) });
    if (!this.#loader.started) this.reload();
    // A move in the DOM drops the focus.
    if (this.open) this.#dialogue.frame.refocus();
  }

  /** @internal */
  disconnectedCallback(): void {
    removeTalkTarget(this);
    // A move is a removal and an insertion in one go, and keeps the engine.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#notice.hide();
      this.#stage?.dispose();
      this.#sound?.dispose();
      this.#stage = this.#sound = null;
      this.#loader.release();
    });
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (name === 'text-speed') this.#readTextSpeed(after?.trim() || '1');
    else if (name === 'sound') this.#sound?.followGame(after);
    else if (name === 'language') this.#passOnLanguage();
    else if (this.#loader.started && before !== after) this.reload();
  }

  #follow(engine: Engine): void {
    const assets = new Assets(this);
    // The views listen first, so that the page's listeners find them up to date.
    this.#stage = new StageView(engine, this, assets);
    this.#dialogue.frame.element.prepend(this.#stage.element);
    this.#sound = new Sound(engine, assets, this.settings);
    this.#sound.followGame(this.getAttribute('sound'));
    this.#dialogue.follow(engine, this.#sound);
    this.#passOnLanguage();
    forwardEvents(engine, this);
    this.#showFaults(engine);
    bridgeActions(engine, this, () => this.#dialogue.yieldIfHeld(false));
  }

  /** A conversation that a fault closes would otherwise just vanish. */
  #showFaults(engine: Engine): void {
    let latest = '';
    engine.on('error', (fault) => {
      latest = emitFault(this, fault) ? fault.message : '';
    });
    engine.on('end', ({ reason }) => void (reason === 'error' && latest && this.#notice.show(latest)));
    engine.on('pause', () => this.#notice.hide());
  }

  #passOnLanguage(): void {
    if (this.engine) this.engine.language = this.language.trim();
  }

  #readTextSpeed(text: string): void {
    this.#attempt(() => {
      this.settings = { textSpeed: text === 'instant' ? text : Number(text) };
    });
  }

  #attempt(work: () => unknown): void {
    try {
      work();
    } catch (cause) {
      this.#report(cause);
    }
  }

  #seed(): number | undefined {
    const text = this.getAttribute('seed')?.trim();
    if (!text) return undefined;
    const seed = Number(text);
    if (Number.isFinite(seed)) return seed;
    throw new PalaverError('wrong-argument', `The seed attribute must be a number, not "${text}".`);
  }

  #report(cause: unknown): void {
    const known = cause instanceof PalaverError ? cause : null;
    const message = cause instanceof Error ? cause.message : String(cause);
    const fault = { ...known?.diagnostics[0], code: known?.code ?? 'load-failed', message, cause };
    if (emitFault(this, fault)) this.#notice.show(message);
  }
}
