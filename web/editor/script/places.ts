// Finds boxes in a file's map, by their places in it.
import type { MapBox } from 'palaver/tools';
import type { Playing, PlayRequest } from '../contracts.js';

/** The last box that begins on or before a line, or else the first. */
export function boxAtLine(map: MapBox[], line: number): number {
  let [found, foundLine] = [0, 0];
  map.forEach((box, index) => {
    if (box.line <= line && box.line > foundLine) [found, foundLine] = [index, box.line];
  });
  return found;
}

/** Negative if it is not in this file. */
export function boxOf(map: MapBox[], place: Partial<Playing> | null): number {
  return map.findIndex(
    ({ conversation, element }) =>
      conversation === place?.conversation && (!element || !place.element || element === place.element),
  );
}

/** A response is played from the line that offers it. */
export function requestFor(map: MapBox[], index: number): PlayRequest | null {
  const box = map[index]?.isResponse ? map.find(({ next }) => next.includes(index)) : map[index];
  // The steps before the first line may set the stage, or variables that it needs.
  const element = box === map[0] ? null : box?.element;
  return box ? { conversation: box.conversation, ...(element && { element }) } : null;
}
