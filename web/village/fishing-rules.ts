export type Mood = 'sulking' | 'stirring' | 'thrashing';
export type Outcome = 'landed' | 'snapped' | 'escaped';

/** How distance and strain change in a second. Reeling in a sulk strains the line too, so it has to be eased. */
const calm = { reeling: { distance: -0.115, strain: 0.24 }, slack: { distance: 0.02, strain: -0.55 } };
const wild = { reeling: { distance: 0, strain: 1.1 }, slack: { distance: 0.07, strain: -0.3 } };
const moodSeconds: Record<Mood, [least: number, most: number]> = {
  sulking: [1, 2.4],
  stirring: [0.6, 0.6],
  thrashing: [0.8, 1.4],
};
const feintChance = 0.25;
const strainWithGloves = 0.65;
/** The player is told to let go early enough for a thrash and a slow hand together, and until the line has eased. */
const warning = { from: 0.5, until: 0.2 };

/** A tug of war with the pike. He stirs before he thrashes, but sometimes he is bluffing. */
export class Tussle {
  mood: Mood = 'sulking';
  /** He is landed at 0, and gone at 1. */
  distance = 0.72;
  /** The line snaps at 1. */
  strain = 0;
  readonly #hasGloves: boolean;
  #secondsLeft = 1.5;
  #mayFeint = false;
  #isStrained = false;

  constructor(hasGloves: boolean) {
    this.#hasGloves = hasGloves;
  }

  get outcome(): Outcome | null {
    if (this.distance <= 0) return 'landed';
    if (this.strain >= 1) return 'snapped';
    return this.distance >= 1 ? 'escaped' : null;
  }

  /** What the player most needs to know. */
  get call(): Mood | 'straining' {
    return this.#isStrained && this.mood !== 'thrashing' ? 'straining' : this.mood;
  }

  step(seconds: number, isReeling: boolean): void {
    const { distance, strain } = (this.mood === 'thrashing' ? wild : calm)[isReeling ? 'reeling' : 'slack'];
    this.distance += distance * seconds;
    this.strain = Math.max(0, this.strain + strain * seconds * (isReeling && this.#hasGloves ? strainWithGloves : 1));
    this.#isStrained = this.strain > (this.#isStrained ? warning.until : warning.from);
    this.#secondsLeft -= seconds;
    if (this.#secondsLeft <= 0) this.#changeMood();
  }

  #changeMood(): void {
    if (this.mood === 'stirring') {
      const feints = this.#mayFeint && Math.random() < feintChance;
      this.#mayFeint = !feints;
      this.mood = feints ? 'sulking' : 'thrashing';
    } else {
      this.mood = this.mood === 'sulking' ? 'stirring' : 'sulking';
    }
    const [least, most] = moodSeconds[this.mood];
    this.#secondsLeft = least + Math.random() * (most - least);
  }
}
