import { PalaverError } from 'palaver';
import type { PalaverBox } from 'palaver/element';
import { createWorkbench, type Replay, type Workbench } from 'palaver/tools';
import type { Fault, Value } from '../../engine/types.js';
import type { Playing, PlayRequest } from '../contracts.js';
import { Log } from './log.js';

type Files = Record<string, string>;

/** Milliseconds of quiet before a reload: the least, and as a multiple of what the last one took. */
const quiet = { least: 120, perLoadTime: 12 };

/** Plays the writer's files in a box, with no game. They are loaded only when they are needed. */
export class Rehearsal {
  readonly log = new Log(() => this.#onChange());
  playing: Playing | null = null;
  /** The first error of the newest files, which are then not the ones that play. */
  loadError: string | null = null;
  hasStory = false;
  /** What Restart plays. */
  request: PlayRequest | null = null;
  readonly #engine: Workbench;

  readonly #onChange: () => void;
  readonly #blankState: string;
  #files: Files = {};
  /** With this before each name, the core gives the addresses of images and sounds in full. */
  #folder = '';
  #isStale = true;
  #loaded: Files = {};
  #loadTime = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The request whose line the engine follows through edits. */
  #pinned: PlayRequest | null = null;
  #isReloading = false;
  #isClosed = false;

  constructor(box: PalaverBox, onChange: () => void) {
    const engine = box.engine as Workbench;
    this.#engine = engine;
    this.#onChange = onChange;
    this.#blankState = engine.save();
    engine.on('line', ({ id }) => {
      this.playing = { conversation: engine.conversation ?? '', element: id };
      onChange();
    });
    engine.on('change', () => onChange());
    engine.on('action', ({ text }) => void this.log.add('action', text));
    engine.on('end', ({ reason }) => {
      if (reason === 'finished') this.log.add('note', 'The conversation ended.');
      this.playing = null;
      onChange();
      // With no game to go back to, the music would play on for ever.
      queueMicrotask(() => !this.#isClosed && !engine.waiting && this.#attempt(() => engine.playMusic(null)));
    });
    box.addEventListener('palaver-error', (event) => {
      event.preventDefault();
      if (!this.#isReloading) this.log.add('error', this.#describe(event.detail));
    });
  }

  get isOpen(): boolean {
    return this.#engine.waiting !== null;
  }

  offer(files: Files, assetBase: string | null): void {
    this.#files = files;
    this.#folder = assetBase === null ? '' : new URL('.', new URL(assetBase, document.baseURI)).href;
    this.#isStale = true;
    clearTimeout(this.#timer);
    const wait = Math.max(quiet.least, quiet.perLoadTime * this.#loadTime);
    if (this.isOpen || this.loadError) this.#timer = setTimeout(() => this.#refresh(), wait);
  }

  async play(request: PlayRequest): Promise<void> {
    // What was playing is about to end, so a load need not find its place.
    this.stop();
    this.#load();

    this.request = request;
    if (!this.hasStory) return;
    if ('replay' in request) return this.#replay(request.replay);
    this.log.add('start', `Playing ${request.conversation}`);
    this.#attempt(() => {
      if (request !== this.#pinned) this.#engine.pinStart(request.conversation, request.element);
      this.#pinned = request;
      this.#engine.startAtPin();
    });
  }

  stop(): void {
    this.#engine.stop();
  }

  /** Forgets variables, visits and once-marks. */
  reset(): void {
    this.#attempt(() => {
      this.#engine.restore(this.#blankState);
      this.#engine.rehearse();
      this.log.add('note', 'The state was reset.');
    });
  }

  /** Undefined for a variable with no value, and for one that is newer than the story that is loaded. */
  valueOf(name: string): Value | undefined {
    try {
      return this.#engine.get(name);
    } catch {
      return undefined;
    }
  }

  set(name: string, value: Value): void {
    this.#load();
    this.#attempt(() => {
      this.#engine.set(name, value);
      // The line and its responses may depend on it.
      this.#showAgain();
    });
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #refresh(): void {
    if (this.isOpen) this.#load();
    // The complaint was about files that have since changed.
    else this.loadError = null;
    this.#onChange();
  }

  #load(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const engine = this.#engine;
    const files = Object.fromEntries(Object.entries(this.#files).map(([name, text]) => [this.#folder + name, text]));
    const place = this.isOpen ? engine.save() : null;
    const began = performance.now();
    this.#isReloading = true;
    try {
      engine.load(files);
      engine.rehearse();
      this.#loaded = files;
      this.hasStory = true;
      this.loadError = null;
    } catch (error) {
      if (!(error instanceof PalaverError)) throw error;
      this.loadError = this.#describe(error.diagnostics.find(({ severity }) => severity === 'error') ?? error);
    } finally {
      this.#isReloading = false;
    }
    if (place && !this.isOpen) this.#attempt(() => this.#regain(place));
    this.#loadTime = performance.now() - began;
    this.#onChange();
  }

  /** A load ends the talk if nothing is left of it, or if it calls a function of the game's before `rehearse` has run. */
  #regain(place: string): void {
    if (this.#engine.restore(place).outcome !== 'resumed') {
      this.log.add('note', 'The line that was showing is no longer in the story.');
    }
  }

  #showAgain(): void {
    if (this.#engine.waiting !== 'host') this.#engine.restore(this.#engine.save());
  }

  /** The path is walked off stage, where no fade or `wait` holds it up, and the box takes over at its end. */
  async #replay(replay: Replay): Promise<void> {
    const { request } = this;
    const walker = await createWorkbench({ seed: 1 });
    if (this.request === request && !this.#isClosed) {
      this.log.add('start', 'Replaying the playtester’s path');
      for (const step of replay.steps) this.log.add('note', step);
      walker.defineAction('wait', () => {});
      walker.on('action', ({ text }) => this.log.add('action', text));
      walker.on('error', (fault) => this.log.add('error', this.#describe(fault)));
      this.#attempt(() => {
        walker.load(this.#loaded);
        walker.replay(replay);

        this.#engine.restore(walker.save());
      });
    }
    walker.dispose();
  }

  #attempt(call: () => void): void {
    try {
      call();
    } catch (error) {
      if (!(error instanceof PalaverError)) throw error;
      this.log.add('error', this.#describe(error));
    }
    this.#onChange();
  }

  #describe({ file, line, message }: Fault): string {
    const text = file ? `${file}, line ${line}: ${message}` : message;
    return this.#folder ? text.replaceAll(this.#folder, '') : text;
  }
}
