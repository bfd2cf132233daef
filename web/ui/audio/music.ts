import type { Music } from 'palaver';
import type { Mixer } from './mixer.js';

const CROSS_FADE_SECONDS = 1;
const PAUSE_SECONDS = 0.15;
/** A start that is due now comes late by an unknown amount, which would put two mixes out of phase. */
const LEAD_SECONDS = 0.03;

/** Keeps the looping music in step with what the stage asks for. */
export class MusicPlayer {
  readonly #mixer: Mixer;
  #wanted: Music | null = null;
  #playing: { url: string; source: AudioBufferSourceNode; fader: GainNode } | null = null;
  /** The track that `#origin` and `#pausedAt` are about. */
  #track: string | undefined;
  /** When, by the context's clock, the track would have begun had it never paused. */
  #origin = 0;
  #pausedAt = 0;

  constructor(mixer: Mixer) {
    this.#mixer = mixer;
  }

  /** With no argument, tries again for what was last asked. */
  async follow(music = this.#wanted): Promise<void> {
    this.#wanted = music;
    if (!music || music.paused) {
      this.#fadeOut(music ? PAUSE_SECONDS : CROSS_FADE_SECONDS);
      if (music?.track !== this.#track) this.#track = undefined;
      return;
    }
    const isOn = (): boolean => this.#playing?.url === music.url && this.#track === music.track;
    const context = !isOn() && this.#mixer.open();
    if (!context) return;
    const buffer = await this.#mixer.buffer(music.url);
    if (music !== this.#wanted || isOn()) return;

    const seconds = this.#playing ? CROSS_FADE_SECONDS : PAUSE_SECONDS;
    const now = context.currentTime + LEAD_SECONDS;
    this.#fadeOut(seconds, now);
    if (music.track !== this.#track) this.#pausedAt = 0;
    this.#track = music.track;
    if (!buffer) return;
    this.#origin = now - this.#pausedAt;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const fader = new GainNode(context, { gain: 0 });
    source.connect(fader).connect(this.#mixer.bus(context, 'music'));
    fader.gain.setTargetAtTime(1, now, seconds / 4);
    source.start(now, this.#pausedAt % buffer.duration);
    this.#playing = { url: music.url, source, fader };
  }

  #fadeOut(seconds: number, now = this.#playing?.fader.context.currentTime ?? 0): void {
    if (!this.#playing) return;
    const { source, fader } = this.#playing;
    this.#playing = null;
    this.#pausedAt = Math.max(0, now - this.#origin);
    fader.gain.setTargetAtTime(0, now, seconds / 4);
    source.stop(now + 2 * seconds);
  }
}
