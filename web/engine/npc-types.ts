import type { Asset, Span } from './stage-types.js';

export interface Point {
  x: number;
  y: number;
}

/** Where an NPC stands. `conversation` and `range` override what the story's `npcs` says. */
export interface NpcOptions extends Partial<Point> {
  conversation?: string;
  /** The entry of the story's `npcs` that it follows, if not its own id's. Any number of NPCs may share one. */
  profile?: string;
  /** How near the player must be to talk, in the game's units. */
  range?: number;
}

/** `busy` means that a conversation is already open. */
export type TalkResult = 'started' | 'too-far' | 'busy' | 'nothing-to-say';

export interface Npc {
  readonly id: string;
  /** False once it has been removed. */
  readonly isPresent: boolean;
  /** Whether `talk()` would start a conversation now. */
  readonly canTalk: boolean;
  /** Whether it is in a talk with other NPCs, for which a game may have it stand still. */
  readonly isChatting: boolean;
  /** Has it bark about something that has happened to it. */
  cue(name: string): void;
  moveTo(x: number, y: number): void;
  /** What a click on the NPC does. */
  talk(): TalkResult;
  remove(): void;
  /** Puts a removed NPC back into the world, at this place. */
  rejoin(x: number, y: number): void;
}

/** What is left out stays as it is, or as the story's `ambient` says. */
export interface AmbientOptions {
  /** NPCs further than this from the player keep quiet. */
  hearing?: number;
  maxBubbles?: number;
}

export interface ShownBubble {
  npc: string;
  showing: true;
  /** The ids of all the NPCs who take part. A bark has one. */
  cast: string[];
  /** Milliseconds of play for which it will show. */
  duration: number;
  id: string;
  speaker: string | null;
  character: string | null;
  text: string;
  /** As for a line. */
  language: string | null;
  speakerLanguage: string | null;
  spans: Span[];
  tags: string[];
  voice: Asset | null;
}

export type Bubble = ShownBubble | { npc: string; showing: false };
