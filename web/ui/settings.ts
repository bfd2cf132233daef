import { PalaverError } from 'palaver';

/** What a player may set. It survives `JSON.stringify`, for a game to keep. */
export interface Settings {
  /** A multiple of the normal pace. */
  textSpeed: number | 'instant';
  auto: boolean;
  muted: boolean;
  /** The volumes run from 0 to 1. */
  master: number;
  music: number;
  voice: number;
  effects: number;
}

export const volumeNames = ['master', 'music', 'voice', 'effects'] as const;

function expectationMissed(name: string, value: unknown): string | false {
  const number = typeof value === 'number' ? value : Number.NaN;
  if (name === 'textSpeed') return !(value === 'instant' || number > 0) && 'a number above 0, or "instant"';
  if (name === 'auto' || name === 'muted') return typeof value !== 'boolean' && 'true or false';
  if (volumeNames.includes(name as never)) return !(number >= 0 && number <= 1) && 'a number from 0 to 1';
  return `one of textSpeed, auto, muted, ${volumeNames.join(', ')}`;
}

export class Preferences {
  #chosen: Partial<Settings> = {};

  get current(): Settings {
    const textSpeed = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 1;
    return { textSpeed, auto: false, muted: false, master: 1, music: 1, voice: 1, effects: 1, ...this.#chosen };
  }

  change(change: Partial<Settings>): void {
    for (const [name, value] of Object.entries(change ?? {})) {
      const expected = expectationMissed(name, value);
      if (expected) throw new PalaverError('wrong-argument', `The setting ${name} must be ${expected}.`);
    }
    Object.assign(this.#chosen, change);
  }
}
