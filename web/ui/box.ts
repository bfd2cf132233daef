import { createEngine, type Engine, PalaverError, type StoryFiles } from 'palaver';
import { emit, emitFault, forwardEvents } from './events.js';
import { listenToKeys } from './input/keyboard.js';
import { shieldGame } from './input/shield.js';
import { addTalkTarget, removeTalkTarget } from './input/triggers.js';
import { fetchStory } from './story/fetch.js';
import { StoryLoader } from './story/loader.js';
import { Dialogue } from './view/dialogue.js';
import { Notice } from './view/notice.js';
import { styleSheets } from './view/styles.js';

// A server that renders the page imports this module too, and has no HTMLElement.
const BaseElement = globalThis.HTMLElement ?? class {};

/** `<palaver-box>`: owns an engine, loads its story and shows its conversations. */
export class PalaverBox extends BaseElement {
  static readonly observedAttributes = ['src'];

  readonly #dialogue = new Dialogue(this);
  readonly #notice = new Notice();
  readonly #loader = new StoryLoader({
    createEngine: () => createEngine({ seed: this.#seed() }),
    onEngine: (engine) => {
      // The view listens first, so that the page's listeners find it up to date.
      this.#dialogue.follow(engine);
      forwardEvents(engine, this);
    },
    onLoad: (engine) => {
      this.#notice.hide();
      emit(this, 'palaver-load', { conversations: engine.conversations });
    },
    onFailure: (cause) => this.#report(cause),
  });

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = styleSheets();
    root.append(this.#notice.element, this.#dialogue.element);
    shieldGame(this);
    listenToKeys();
  }

  /** The story's URLs, separated by whitespace. */
  get src(): string {
    return this.getAttribute('src') ?? '';
  }

  set src(urls: string) {
    this.setAttribute('src', urls);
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

  /** Replaces the story with these files. Returns the new `ready`. */
  load(files: StoryFiles): Promise<void> {
    return this.#loader.load(async () => files);
  }

  /** Fetches `src` again. Returns the new `ready`. */
  reload(): Promise<void> {
    return this.#loader.load((signal) => fetchStory(this.src, this.baseURI, signal));
  }

  /** @internal */
  connectedCallback(): void {
    addTalkTarget(this, { loader: this.#loader, report: (cause) => this.#report(cause) });
    if (!this.#loader.started) this.reload();
    // A move in the DOM drops the focus.
    if (this.open) this.#dialogue.focus();
  }

  /** @internal */
  disconnectedCallback(): void {
    removeTalkTarget(this);
    // A move is a removal and an insertion in one go, and keeps the engine.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#notice.hide();
      this.#loader.release();
    });
  }

  /** @internal */
  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (this.#loader.started && before !== after) this.reload();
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
