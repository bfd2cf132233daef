import type { Fault } from 'palaver';
import { Recent } from '../stage/recent.js';
import type { Locate } from '../story/inline.js';

/** Each from 0 to 1. Blips count as effects. */
export interface Volumes {
  master: number;
  music: number;
  voice: number;
  effects: number;
  muted: boolean;
}

export type Bus = 'music' | 'voice' | 'effects';

const level = (volume: number): number => Math.min(Math.max(volume || 0, 0), 1);

/** The audio context, its volume controls and the story's sound files. */
export class Mixer {
  #context: AudioContext | undefined;
  #volumes: Volumes = { master: 1, music: 1, voice: 1, effects: 1, muted: false };
  #closed = false;
  readonly #buses = new Map<Bus, GainNode>();
  readonly #report: (fault: Fault) => void;
  readonly #locate: Locate;
  readonly #reported = new Set<string>();
  readonly #files = new Recent(64, (url) =>
    fetch(this.#locate(url))
      .then((response) => (response.ok ? response.blob() : null))
      .catch(() => null),
  );
  // A decoded song takes tens of megabytes.
  readonly #buffers = new Recent(8, (url) => this.#decode(url));

  constructor(report: (fault: Fault) => void, locate: Locate) {
    this.#locate = locate;
    this.#report = report;
  }

  /** Undefined until the player has touched the page, since a browser warns of a context made before that. */
  open(): AudioContext | undefined {
    if (this.#closed || navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    this.wake();
    return this.#context;
  }

  /** Safari only lets a context run from within a gesture. */
  wake(): void {
    if (this.#context?.state !== 'running') this.#context?.resume().catch(() => {});
  }

  get volumes(): Volumes {
    return this.#volumes;
  }

  set volumes(volumes: Volumes) {
    this.#volumes = { ...this.#volumes, ...volumes };
    for (const [name, { gain, context }] of this.#buses) {
      gain.setTargetAtTime(this.#gainOf(name), context.currentTime, 0.02);
    }
  }

  bus(context: AudioContext, name: Bus): GainNode {
    let bus = this.#buses.get(name);
    if (!bus) {
      bus = new GainNode(context, { gain: this.#gainOf(name) });
      bus.connect(context.destination);
      this.#buses.set(name, bus);
    }
    return bus;
  }

  fetchAhead(urls: string[]): void {
    for (const url of urls) this.#files.use(url);
  }

  /** Null if the file is missing or isn't sound, which is reported once. */
  buffer(url: string): Promise<AudioBuffer | null> {
    return this.#buffers.use(url);
  }

  close(): void {
    this.#closed = true;
    this.#context?.close();
    this.#context = undefined;
  }

  #gainOf(name: Bus): number {
    return this.#volumes.muted ? 0 : level(this.#volumes.master) * level(this.#volumes[name]);
  }

  async #decode(url: string): Promise<AudioBuffer | null> {
    const bytes = await (await this.#files.use(url))?.arrayBuffer();
    const buffer = bytes && (await this.#context?.decodeAudioData(bytes).catch(() => null));
    if (this.#closed) return null;
    if (!buffer && !this.#reported.has(url)) {
      this.#reported.add(url);
      this.#report({
        code: 'missing-sound',
        message: `The sound ${url} could not be ${bytes ? 'decoded' : 'loaded'}.`,
      });
    }
    return buffer ?? null;
  }
}
