import type { Point } from 'palaver';

export const tileSize = 16;

/** The files in assets/maps. */
export const places = ['village', 'inn'];

export type Rectangle = [x: number, y: number, width: number, height: number];

/** Where a villager lives, and how far they stray from there. */
export interface Home extends Point {
  roam: number;
}

/** A file in assets/maps. Positions are in pixels, and are those of feet. */
export interface GameMap {
  /** Rows of tiles, one letter each: see `terrains` in ground.ts. */
  terrain: string[];
  /** Nobody leaves this area. */
  walkable: Rectangle;
  player: Point;
  /** Stopping in `area` leads to a point of another map. */
  door: { area: Rectangle; to: Point & { place: string } };
  /** Which mix of the music is heard here. */
  mix: string;
  /** Kinds of prop that follow the entry of the same name in the story's `npcs`. */
  talkingProps: string[];
  /** By the id that the story's `npcs` and the sheets in assets/art/people use. */
  villagers: Record<string, Home>;
  /** Where each kind of prop in assets/art/props.json stands. */
  props: Record<string, [x: number, y: number][]>;
}

export function sizeOf({ terrain }: GameMap): { width: number; height: number } {
  return { width: (terrain[0]?.length ?? 0) * tileSize, height: terrain.length * tileSize };
}
