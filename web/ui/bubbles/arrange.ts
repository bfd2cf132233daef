// The geometry of bubbles, in pixels. No DOM here.
import type { Point } from 'palaver';

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Balloon {
  width: number;
  height: number;
  speaker: Area;
  /** How far from its best place it was last put. */
  shift: Point;
}

/** The tail's size before it is stretched, as in bubbles.css. */
const tailSize = 12;
const longestTail = 8 * tailSize;
const spacing = 8;
/** A new place must be this much better than the last, or a bubble between two would flicker. */
const loyalty = 24;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));
export const middleOf = ({ left, right }: Area): number => (left + right) / 2;

/** Centred on its speaker, but leaning away from a neighbour who speaks too, so that each has the room overhead. */
function preferredLeft({ width, height, speaker }: Balloon, speakers: readonly Area[]): number {
  const x = middleOf(speaker);
  let pushLeft = 0;
  let pushRight = 0;
  for (const other of speakers) {
    if (Math.abs(other.top - speaker.top) > height) continue;
    const apart = middleOf(other) - x;
    const overlap = (width + spacing - Math.abs(apart)) / 2;
    if (apart > 0) pushLeft = Math.max(pushLeft, overlap);
    if (apart < 0) pushRight = Math.max(pushRight, overlap);
  }
  const reach = width / 2 - tailSize;
  return x - width / 2 + clamp(pushRight - pushLeft, -reach, reach);
}

/** Finds the free place nearest to the speaker's head, or null if the screen is full. */
export function findPlace(
  balloon: Balloon,
  screen: Area,
  speakers: readonly Area[],
  taken: readonly Area[],
): Area | null {
  const { width, height, speaker, shift } = balloon;
  const fitX = (x: number): number => clamp(x, screen.left + spacing, screen.right - spacing - width);
  const fitY = (y: number): number => clamp(y, screen.top + spacing, screen.bottom - spacing - height);
  const above = speaker.top - tailSize - height;
  const bestX = fitX(preferredLeft(balloon, speakers));
  const bestY = fitY(above < screen.top + spacing ? speaker.bottom + tailSize : above);
  let place = null as Area | null;
  let lowestCost = Number.POSITIVE_INFINITY;

  function consider(x: number, y: number, bonus = 0): void {
    const left = fitX(x);
    const top = fitY(y);
    // Going down would hide the speaker, so it counts for more.
    const cost = Math.hypot(left - bestX, (top - bestY) * (top > bestY ? 3 : 1)) - bonus;
    if (cost >= lowestCost) return;
    const right = left + width;
    const bottom = top + height;
    const near = spacing - 1;
    const touches = (other: Area): boolean =>
      left < other.right + near && other.left < right + near && top < other.bottom + near && other.top < bottom + near;
    if (taken.some(touches)) return;
    place = { left, top, right, bottom };
    lowestCost = cost;
  }

  consider(bestX, bestY);
  if (!place) {
    consider(bestX + shift.x, bestY + shift.y, loyalty);
    for (const other of taken) {
      for (const x of [bestX, other.left - spacing - width, other.right + spacing]) {
        for (const y of [bestY, other.top - spacing - height, other.bottom + spacing]) consider(x, y);
      }
    }
  }
  if (place) balloon.shift = { x: place.left - bestX, y: place.top - bestY };
  return place;
}

/** The transform that takes a downward tail from the origin to the bubble's edge, and points it at the speaker. */
export function aimTail({ left, top, right, bottom }: Area, speaker: Area): string {
  const x = middleOf(speaker);
  const isAbove = speaker.top > bottom;
  const isBeside = !isAbove && speaker.bottom >= top;
  const y = isAbove || isBeside ? speaker.top : speaker.bottom;
  // The base keeps clear of the rounded corners.
  const corner = 1.6 * tailSize;
  const baseX = isBeside ? clamp(x, left, right) : clamp(x, left + corner, right - corner);
  const baseY = isBeside ? (top + bottom) / 2 : clamp(y, top, bottom);
  const scale = Math.min(1, longestTail / Math.hypot(x - baseX, y - baseY)) / tailSize;
  return `matrix(${[+!isBeside, +isBeside, (x - baseX) * scale, (y - baseY) * scale, baseX, baseY]})`;
}
