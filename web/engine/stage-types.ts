/** A styled run of a text, by offsets into it. Runs are in order and never overlap; what they leave out is plain. */
export interface Span {
  start: number;
  end: number;
  bold?: true;
  italic?: true;
  underline?: true;
  strike?: true;
  wave?: true;
  shake?: true;
  /** A hex colour or a colour's name, and nothing else. */
  color?: string;
  /** A multiple of the normal size. */
  size?: number;
  /** The game's own tags, outermost first. One that closes itself makes an empty run. */
  tags?: { name: string; value: string }[];
}

/** Its address is relative to the same place as the story's file names, and null if the story gives none. */
export interface Asset {
  name: string;
  url: string | null;
}

/** A cell of a sheet. A whole image is the one cell of its own. */
export interface Portrait {
  url: string;
  column: number;
  row: number;
  columns: number;
  rows: number;
}

export interface Actor {
  /** Empty for the numbered portraits of an act. */
  id: string;
  side: 'left' | 'right' | 'center';
  face: string | null;
  portrait: Portrait | null;
  mirrored: boolean;
  /** The others are listening. */
  speaking: boolean;
}

export interface Music {
  track: string;
  /** Another mix of the same track takes over at the same position. */
  mix: string | null;
  url: string;
  paused: boolean;
}

/** The whole stage, and how to get there from the one before. */
export interface Stage {
  actors: Actor[];
  background: Asset | null;
  /** Whether it has faded to black. */
  dark: boolean;
  box: 'top' | 'bottom' | 'left' | 'right' | null;
  music: Music | null;
  /** A fade in starts from black, whatever was showing. */
  fade: 'in' | 'out' | null;
  /** To play once, now. */
  sounds: Asset[];
  /** Whether to hold the story until the animation ends. It is false where a line is about to show with it. */
  holds: boolean;
  /** After a restore, a reload or a step back, nothing is animated. */
  instant: boolean;
}

export interface Character {
  id: string;
  color: string | null;
  /** The talking sound: a sample or a tone. */
  blip: { url: string } | { pitch: number; wave: 'triangle' | 'sine' | 'square' | 'sawtooth' } | null;
}

export interface AssetList {
  images: string[];
  sounds: string[];
}

export interface TypingStep {
  /** How much of the text shows from this step on. It is always the end of a whole grapheme. */
  end: number;
  /** Milliseconds from the start of the line. */
  time: number;
  /** Whether the speaker's talking sound plays. */
  blip: boolean;
}

export interface TypingPlan {
  /** One for each grapheme. */
  steps: TypingStep[];
  /** When the line is done, which a closing pause puts after the last step. */
  duration: number;
}
