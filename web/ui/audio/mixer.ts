import type { Settings } from '../settings.js';
import type { Assets } from '../story/assets.js';
import { isFound } from '../story/fetch.js';
import { Recent } from '../story/recent.js';

/** Blips count as effects. */
export type Bus = 'music' | 'voice' | 'effects';

export type Volumes = Pick<Settings, Bus | 'master' | 'muted'>;

/** The audio context, its volume controls and the story's sound files. */
export class Mixer {
  #context: AudioContext | undefined;
  #volumes: Volumes;
  #closed = false;
  /** The `sound` attribute of the box. */
  #game: string | null = null;
  readonly #buses = new Map<Bus, GainNode>();
  readonly #assets: Assets;
  readonly #files = new Recent(64, (url) =>
    fetch(this.#assets.locate(url))
      .then((response) => (isFound(response) ? response.blob() : null))
      .catch(() => null),
  );
  // A decoded song takes tens of megabytes.
  readonly #buffers = new Recent(8, (url) => this.#decode(url));

  constructor(assets: Assets, volumes: Volumes) {
    this.#assets = assets;
    this.#volumes = volumes;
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
    const isPaused = this.#game === 'paused';
    if (isPaused || this.#context?.state !== 'running')
      this.#context?.[isPaused ? 'suspend' : 'resume']().catch(() => {});
  }

  followGame(state: string | null): void {
    this.#game = state;
    this.setVolumes(this.#volumes);
    this.wake();
  }

  get isMuted(): boolean {
    return this.#volumes.muted || this.#game !== null;
  }

  setVolumes(volumes: Volumes): void {
    this.#volumes = volumes;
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
    return this.isMuted ? 0 : this.#volumes.master * this.#volumes[name];
  }

  async #decode(url: string): Promise<AudioBuffer | null> {
    const bytes = await (await this.#files.use(url))?.arrayBuffer();
    const buffer = bytes && (await this.#context?.decodeAudioData(bytes).catch(() => null));
    if (this.#closed) return null;
    if (buffer) return buffer;
    const message = `The sound ${url} could not be ${bytes ? 'decoded' : 'loaded'}.`;
    this.#assets.reportOnce(url, { code: 'missing-sound', message });
    return null;
  }
}
