import { type Engine, PalaverError, type StoryFiles } from 'palaver';

export interface LoaderHooks {
  createEngine(): Promise<Engine>;
  onEngine(engine: Engine): void;
  onLoad(engine: Engine): void;
  onFailure(cause: unknown): void;
}

type StorySource = (signal: AbortSignal) => Promise<StoryFiles>;

class Outcome {
  resolve!: () => void;
  reject!: (cause: unknown) => void;
  readonly promise = new Promise<void>((resolve, reject) => {
    this.resolve = resolve;
    this.reject = reject;
  });

  constructor() {
    // A failure is reported through the hooks, so a page that never awaits `ready` has done nothing wrong.
    this.promise.catch(() => {});
  }
}

/** Owns a box's engine and gets stories into it. Of loads that overlap, the last one asked for counts. */
export class StoryLoader {
  engine: Engine | null = null;
  /** Whether `ready` is still to settle. */
  pending = true;
  /** Why the last load failed, if it did. */
  failure: unknown;
  readonly #hooks: LoaderHooks;
  #outcome = new Outcome();
  #latest: AbortController | null = null;

  constructor(hooks: LoaderHooks) {
    this.#hooks = hooks;
  }

  get ready(): Promise<void> {
    return this.#outcome.promise;
  }

  get started(): boolean {
    return this.#latest !== null;
  }

  load(source: StorySource): Promise<void> {
    this.#latest?.abort();
    this.#latest = new AbortController();
    // Whoever waits for an overtaken load now waits for this one.
    if (!this.pending) this.#expectLoad();
    void this.#run(source, this.#latest.signal);
    return this.ready;
  }

  /** Frees the engine. The next `load` makes a new one. */
  release(): void {
    if (!this.#latest) return;
    this.#latest.abort();
    this.#latest = null;
    this.#outcome.reject(new PalaverError('removed', 'The box was removed before its story had loaded.'));
    this.#expectLoad();
    const engine = this.engine;
    // The listeners of the last `end` and `resume` still find the engine on the box.
    engine?.dispose();
    this.engine = null;
  }

  #expectLoad(): void {
    this.#outcome = new Outcome();
    this.pending = true;
  }

  async #run(source: StorySource, signal: AbortSignal): Promise<void> {
    // Lets a script set the remaining attributes first, at the cost of one request and one engine in all.
    await null;
    if (signal.aborted) return;
    try {
      // Both settle first, so that a box whose story is missing still has its engine.
      const steps = [this.#ensureEngine(signal), source(signal)] as const;
      await Promise.allSettled(steps);
      const [engine, files] = await Promise.all(steps);
      if (signal.aborted) return;
      for (const { file, line, column, message } of engine.load(files)) {
        console.warn(`Palaver: ${file}:${line}:${column}: ${message}`);
      }
      // A listener may have asked for another story during that call.
      if (signal.aborted) return;
      this.#settle(undefined).resolve();
      this.#hooks.onLoad(engine);
    } catch (cause) {
      if (signal.aborted) return;
      this.#settle(cause).reject(cause);
      this.#hooks.onFailure(cause);
    }
  }

  #settle(failure: unknown): Outcome {
    this.pending = false;
    this.failure = failure;
    return this.#outcome;
  }

  async #ensureEngine(signal: AbortSignal): Promise<Engine> {
    if (this.engine) return this.engine;
    const engine = await this.#hooks.createEngine();
    if (signal.aborted) {
      engine.dispose();
      throw signal.reason;
    }
    this.engine = engine;
    this.#hooks.onEngine(engine);
    return engine;
  }
}
