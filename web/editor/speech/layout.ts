// Where cards stand when the writer has not said.
import { Graph, layout } from '@dagrejs/dagre';
import type { Rect, XYPosition } from '@xyflow/react';
import { type Card, type Cards, effectsOf, exitsOf, type Ways, walk } from './cards.js';
import { isGiven, textOf } from './json.js';

export const cardWidth = 264;
export const columnGap = 72;
export const rowGap = 24;

/** A guess, which serves until the card has been drawn. */
export function estimateHeight(card: Card): number {
  const rows = (text: string, perRow: number) => Math.max(1, Math.ceil(text.length / perRow));
  const extras = ({ followup, others }: Ways, fields: Card['element']['fields']) =>
    (followup.note ? 24 : 0) + others.length * 34 + (effectsOf(fields).length + Number(isGiven(fields.if))) * 22;
  const { fields } = card.element;
  return card.responses.reduce(
    (sum, response) => sum + 13 + 19 * rows(textOf(response.fields.text), 28) + extras(response, response.fields),
    76 + 20 * rows(textOf(fields.npc), 33) + extras(card, fields),
  );
}

export function storedPosition(card: Card): XYPosition | null {
  const { position } = card.element.fields;
  const [x, y] = Array.isArray(position) ? position : [];
  return typeof x === 'number' && typeof y === 'number' ? { x, y } : null;
}

/**
 * Dagre is given a tree, in which each card hangs from the furthest card that leads to it. So all links but loops run
 * rightwards, responses keep their order, and the time does not grow with the links' lengths.
 */
export function layOut(cards: Cards, heightOf: (card: Card) => number): Map<string, XYPosition> {
  const parents = new Map<string, { card: Card; depth: number }>();
  for (const card of walk(cards)) {
    const depth = (parents.get(card.element.id)?.depth ?? 0) + 1;
    for (const { to, note } of exitsOf(card)) {
      if (to !== null && !note && depth > (parents.get(to)?.depth ?? 0)) parents.set(to, { card, depth });
    }
  }
  const tree = new Graph().setGraph({ rankdir: 'LR', ranker: 'tight-tree', nodesep: rowGap, ranksep: columnGap });
  // The prefix keeps JavaScript from reordering keys that look like numbers.
  const name = (id: string) => `#${id}`;
  const all = [...cards.values()].sort((a, b) => Number(b.element.isStart) - Number(a.element.isStart));
  for (const card of all) tree.setNode(name(card.element.id), { width: cardWidth, height: heightOf(card) });
  for (const card of all) {
    for (const { to } of exitsOf(card)) {
      if (to !== null && parents.get(to)?.card === card) tree.setEdge(name(card.element.id), name(to), {});
    }
  }
  layout(tree, { disableOptimalOrderHeuristic: true, useDynamic: false });
  return new Map(
    all.map(({ element: { id } }) => {
      const { x, y, height } = tree.node(name(id));
      return [id, { x: Math.round(x - cardWidth / 2), y: Math.round(y - height / 2) }];
    }),
  );
}

/** The first place at or below the wanted one that is clear of the others. */
export function clearSpot(wanted: Rect, others: Rect[]): XYPosition {
  const gap = rowGap / 2;
  let { y } = wanted;
  for (const other of others.filter(({ x }) => Math.abs(x - wanted.x) < cardWidth).sort((a, b) => a.y - b.y)) {
    if (y < other.y + other.height + gap && other.y < y + wanted.height + gap) y = other.y + other.height + rowGap;
  }
  return { x: wanted.x, y };
}
