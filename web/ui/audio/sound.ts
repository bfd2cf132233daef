import type { Character, Engine, Line } from 'palaver';
import type { Assets } from '../story/assets.js';
import { type Bus, Mixer, type Volumes } from './mixer.js';
import { MusicPlayer } from './music.js';

const BLIP_SECONDS = 0.07;
/** How long auto-play waits for a voice clip that has yet to arrive. */
const PATIENCE_MS = 4000;

const awaitingGesture = new Set<() => void>();

// Listening from the start puts these ahead of an open box, which keeps its keys from all later listeners.
for (const type of ['pointerdown', 'pointerup', 'keydown']) {
  globalThis.addEventListener?.(
    type,
    () => {
      for (const wake of awaitingGesture) wake();
    },
    true,
  );
}

/** Plays a story's music, sounds, voice clips and talking blips. */
export class Sound {
  readonly #engine: Engine;
  readonly #mixer: Mixer;
  readonly #stops: (() => void)[];
  #line: Line | null = null;
  /** The speaker's, looked up at the line's first blip. */
  #blip: Character['blip'] | undefined;
  #voice: AbortController | undefined;
  #voiceEnded = Promise.resolve();

  constructor(engine: Engine, assets: Assets, volumes: Volumes) {
    this.#engine = engine;
    const mixer = new Mixer(assets, volumes);
    this.#mixer = mixer;
    const music = new MusicPlayer(mixer);
    const onGesture = (): void => {
      mixer.wake();
      music.follow();
    };
    awaitingGesture.add(onGesture);
    this.#stops = [
      engine.on('line', (line) => {
        this.#speak(line);
        // A gamepad's press is a gesture with no event.
        music.follow();
        mixer.fetchAhead(engine.assetsAhead().sounds);
      }),
      engine.on('stage', (stage) => {
        if (stage.holds) {
          this.#speak(null);
          mixer.fetchAhead(engine.assetsAhead().sounds);
        }
        music.follow(stage.music);
        for (const { url } of stage.sounds) if (url) this.#play(url, 'effects');
      }),
      // An inline action leaves the line showing.
      engine.observeActions(() => void (engine.waiting === 'host' && this.#speak(null))),
      engine.on('end', () => this.#speak(null)),
      () => awaitingGesture.delete(onGesture),
    ];
  }

  setVolumes(volumes: Volumes): void {
    this.#mixer.setVolumes(volumes);
  }

  followGame(state: string | null): void {
    this.#mixer.followGame(state);
  }

  /** Resolves when the line's voice clip ends or is stopped, and at once if it has none. */
  get voiceEnded(): Promise<void> {
    return this.#voiceEnded;
  }

  /** The talking sound of the line's speaker, unless the line is voiced. */
  blip(): void {
    const line = this.#line;
    if (!line || line.voice?.url || this.#mixer.isMuted) return;
    if (this.#blip === undefined) {
      this.#blip = this.#engine.characters.find(({ id }) => id === line.character)?.blip ?? null;
    }
    const blip = this.#blip;
    if (!blip) return;
    if ('url' in blip) this.#play(blip.url, 'effects', this.#voice?.signal);
    else this.#tone(blip.pitch, blip.wave);
  }

  stopVoice(): void {
    this.#voice?.abort();
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    this.#speak(null);
    this.#mixer.close();
  }

  #speak(line: Line | null): void {
    this.stopVoice();
    this.#line = line;
    this.#blip = undefined;
    this.#voice = new AbortController();
    if (line?.voice?.url) this.#voiceEnded = this.#play(line.voice.url, 'voice', this.#voice.signal);
  }

  #play(url: string, bus: Bus, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const context = this.#mixer.open();
      if (!context) return resolve();
      let source: AudioBufferSourceNode | undefined;
      const end = (): void => {
        signal?.removeEventListener('abort', end);
        source?.stop();
        resolve();
      };
      signal?.addEventListener('abort', end);
      const timer = setTimeout(resolve, PATIENCE_MS);
      this.#mixer.buffer(url).then((buffer) => {
        clearTimeout(timer);
        if (!buffer || signal?.aborted) return end();
        source = new AudioBufferSourceNode(context, { buffer });
        source.connect(this.#mixer.bus(context, bus));
        source.onended = end;
        source.start();
      });
    });
  }

  #tone(frequency: number, type: OscillatorType): void {
    const context = this.#mixer.open();
    if (!context) return;
    const now = context.currentTime;
    // A wandering pitch sounds like speech, and a steady one like a machine.
    const tone = new OscillatorNode(context, { type, frequency, detune: Math.random() * 240 - 120 });
    const envelope = new GainNode(context, { gain: 0 });
    const peak = type === 'square' || type === 'sawtooth' ? 0.04 : 0.12;
    envelope.gain.setValueAtTime(0, now).linearRampToValueAtTime(peak, now + 0.006);
    envelope.gain.linearRampToValueAtTime(0, now + BLIP_SECONDS);
    tone.connect(envelope).connect(this.#mixer.bus(context, 'effects'));
    tone.start(now);
    tone.stop(now + BLIP_SECONDS);
  }
}
