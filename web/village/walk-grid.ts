import type { Point } from 'palaver';
import { type GameMap, type Rectangle, sizeOf } from './map.js';

const cellSize = 4;
/** Obstacles grow by half of a pair of feet, so that a walker can be treated as a point. */
const feet = { x: 5, y: 2 };

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Where people can stand, and how they get from one place to another. */
export class WalkGrid {
  readonly #columns: number;
  readonly #free: Uint8Array;

  constructor(map: GameMap) {
    const { width, height } = sizeOf(map);
    this.#columns = width / cellSize;
    this.#free = new Uint8Array(this.#columns * (height / cellSize));
    this.open(map.walkable);
  }

  open(area: Rectangle): void {
    this.#fill(area, 1);
  }

  block([x, y, width, height]: Rectangle): void {
    this.#fill([x - feet.x, y - feet.y, width + feet.x * 2, height + feet.y * 2], 0);
  }

  isFree(x: number, y: number): boolean {
    return x >= 0 && x < this.#columns * cellSize && this.#free[this.#cellAt(x, y)] === 1;
  }

  /** Whether a straight walk meets nothing. */
  isClear(from: Point, to: Point): boolean {
    const steps = Math.ceil(distance(from, to));
    for (let step = 1; step <= steps; step++) {
      const x = from.x + ((to.x - from.x) * step) / steps;
      const y = from.y + ((to.y - from.y) * step) / steps;
      // A square round each sample, so that no corner slips between two of them.
      if (![-1, 1].every((side) => this.isFree(x + side, y - 1) && this.isFree(x + side, y + 1))) return false;
    }
    return true;
  }

  /** The turning points of a walk to a place, or to the nearest spot to it that can be reached. */
  route(from: Point, to: Point): Point[] {
    const trail = this.#search(from, to);
    const turns: Point[] = [];
    let here = from;
    for (let next = 0; next < trail.length; next++) {
      const after = trail[next + 1];
      if (after && this.isClear(here, after)) continue;
      here = trail[next] as Point;
      turns.push(here);
    }
    return turns;
  }

  /** A breadth-first search, which gives every cell on the way. */
  #search(from: Point, to: Point): Point[] {
    const start = this.#cellAt(from.x, from.y);
    const cameFrom = new Int32Array(this.#free.length).fill(-1);
    const queue = [start];
    let [nearest, nearestGap] = [start, Number.POSITIVE_INFINITY];
    cameFrom[start] = start;
    for (const cell of queue) {
      const gap = distance(this.#centreOf(cell), to);
      if (gap < nearestGap) [nearest, nearestGap] = [cell, gap];
      if (cell === this.#cellAt(to.x, to.y)) break;
      for (const neighbour of [cell - 1, cell + 1, cell - this.#columns, cell + this.#columns]) {
        if (!this.#free[neighbour] || cameFrom[neighbour] !== -1) continue;
        cameFrom[neighbour] = cell;
        queue.push(neighbour);
      }
    }
    const trail: Point[] = [];
    for (let cell = nearest; cell !== start; cell = cameFrom[cell] as number) trail.push(this.#centreOf(cell));
    return trail.reverse();
  }

  #fill([x, y, width, height]: Rectangle, free: number): void {
    const edge = (pixels: number) => Math.max(0, Math.round(pixels / cellSize));
    const [left, right] = [edge(x), Math.min(this.#columns, edge(x + width))];
    for (let row = edge(y); row < edge(y + height); row++) {
      this.#free.fill(free, row * this.#columns + left, row * this.#columns + right);
    }
  }

  #cellAt(x: number, y: number): number {
    return Math.floor(y / cellSize) * this.#columns + Math.floor(x / cellSize);
  }

  #centreOf(cell: number): Point {
    return { x: ((cell % this.#columns) + 0.5) * cellSize, y: (Math.floor(cell / this.#columns) + 0.5) * cellSize };
  }
}
