import { type Edge, MarkerType, type Node, Position, type Rect, type XYPosition } from '@xyflow/react';
import { type Card, type Cards, exitsOf, targetsOf, walk } from './cards.js';
import { cardWidth, clearSpot, columnGap, estimateHeight, layOut, storedPosition } from './layout.js';

export const rectOf = (node: Node): Rect => ({
  ...node.position,
  width: cardWidth,
  height: node.measured?.height ?? node.initialHeight ?? 0,
});

const isAt = (a: XYPosition | null, b: XYPosition | null) => a?.x === b?.x && a?.y === b?.y;

const keepIfSame = <T>(old: T[], now: T[]): T[] =>
  old.length === now.length && old.every((item, index) => item === now[index]) ? old : now;

/** Given its size and handles beforehand, a card that is out of view need never be drawn. */
function toNode(card: Card, position: XYPosition): Node {
  const height = estimateHeight(card);
  const exits = exitsOf(card);
  return {
    id: card.element.id,
    type: 'card',
    data: {},
    position,
    initialWidth: cardWidth,
    initialHeight: height,
    domAttributes: { 'aria-roledescription': undefined },
    handles: [
      { type: 'target', position: Position.Left, x: 0, y: 16 },
      ...exits.map(({ id }, index) => {
        const y = height - 16 - 32 * (exits.length - 1 - index);
        return { id, type: 'source' as const, position: Position.Right, x: cardWidth, y };
      }),
    ],
  };
}

/** Where the cards stand, how they are joined and which are selected. */
export class Board {
  nodes: Node[] = [];
  edges: Edge[] = [];
  selection: string[] = [];
  /** The response that the writer is at, in the one selected card. */
  response: string | null = null;
  /** Where a new card goes if nothing leads to it. */
  spawn: XYPosition = { x: 0, y: 0 };
  #cards: Cards = new Map();
  /** Kept after a card is dragged or removed, for when that is undone. */
  #automatic = new Map<string, XYPosition>();
  #isTidy = false;

  constructor(private readonly onChange: () => void) {}

  rect(id: string): Rect | undefined {
    const node = this.nodes.find((node) => node.id === id);
    return node && rectOf(node);
  }

  show(cards: Cards): void {
    const old = new Map(this.nodes.map((node) => [node.id, node]));
    const heightOf = (card: Card) => old.get(card.element.id)?.measured?.height ?? estimateHeight(card);
    const isAfresh = !this.#isTidy && cards.size > 0;
    if (isAfresh) {
      const isArranged = [...cards.values()].filter(storedPosition).length > cards.size / 2;
      this.#automatic = isArranged ? new Map() : layOut(cards, heightOf);
      this.#isTidy = true;
    }
    const nodes = new Map<string, Node>();
    for (const [id, card] of cards) {
      const [node, before, stored] = [old.get(id), this.#cards.get(id), storedPosition(card)];
      const stays = !isAfresh && node && before && isAt(stored, storedPosition(before));
      const position = stored ?? this.#automatic.get(id);
      if (stays && (node.measured || before === card)) nodes.set(id, node);
      else if (stays) nodes.set(id, { ...node, ...toNode(card, node.position) });
      else if (position) nodes.set(id, node ? { ...node, position } : toNode(card, position));
    }
    if (nodes.size < cards.size) this.#placeNew(cards, nodes);
    this.#cards = cards;
    const ordered = [...cards.keys()].flatMap((id) => nodes.get(id) ?? []);
    this.#set(isAfresh ? this.#makeRoom(ordered) : ordered, true);
  }

  /** Lays everything out again at the next `show`. */
  forget(): void {
    this.#isTidy = false;
  }

  /** Takes what the canvas has moved, measured or selected. */
  update(nodes: Node[]): void {
    const heights = new Map(this.nodes.map((node) => [node.id, rectOf(node).height]));
    const hasGrown = nodes.some((node) => rectOf(node).height > (heights.get(node.id) ?? 0));
    // Guessed handles would override the measured ones.
    const measured = nodes.map((node) => (node.measured && node.handles ? { ...node, handles: undefined } : node));
    this.#set(hasGrown ? this.#makeRoom(measured) : measured);
  }

  select(ids: string[], response: string | null = null): void {
    const wanted = new Set(ids);
    const nodes = this.nodes.map((node) =>
      wanted.has(node.id) === Boolean(node.selected) ? node : { ...node, selected: !node.selected },
    );
    this.#set(nodes, false, response);
  }

  #placeNew(cards: Cards, nodes: Map<string, Node>): void {
    const sources = new Map<string, Node>();
    for (const card of walk(cards)) {
      const { id } = card.element;
      let node = nodes.get(id);
      if (!node) {
        const source = sources.get(id)?.position;
        const wanted = source ? { x: source.x + cardWidth + columnGap, y: source.y } : this.spawn;
        node = toNode(card, clearSpot(rectOf(toNode(card, wanted)), [...nodes.values()].map(rectOf)));
        nodes.set(id, node);
        this.#automatic.set(id, node.position);
      }
      for (const target of targetsOf(card)) sources.set(target, node);
    }
  }

  /** A card that grows pushes down those that it would cover, unless the writer put them there. */
  #makeRoom(nodes: Node[]): Node[] {
    const isFixed = ({ id, dragging, position }: Node) => dragging || !isAt(position, this.#automatic.get(id) ?? null);
    const taken = nodes.filter(isFixed).map(rectOf);
    const moved = new Map<Node, Node>();
    for (const node of nodes.filter((node) => !isFixed(node)).sort((a, b) => a.position.y - b.position.y)) {
      const position = clearSpot(rectOf(node), taken);
      taken.push({ ...rectOf(node), ...position });
      if (isAt(position, node.position)) continue;
      moved.set(node, { ...node, position });
      this.#automatic.set(node.id, position);
    }
    return nodes.map((node) => moved.get(node) ?? node);
  }

  #set(nodes: Node[], hasNewLinks = false, response?: string | null): void {
    this.nodes = keepIfSame(this.nodes, nodes);
    const selection = keepIfSame(
      this.selection,
      nodes.filter(({ selected }) => selected).map(({ id }) => id),
    );
    const isNewSelection = selection !== this.selection;
    this.selection = selection;
    if (isNewSelection || response !== undefined) this.response = response ?? null;
    if (isNewSelection || hasNewLinks) this.#join();
    this.onChange();
  }

  #join(): void {
    const old = new Map(this.edges.map((edge) => [edge.id, edge]));
    const selected = new Set(this.selection);
    const edges = [...this.#cards].flatMap(([source, card]) =>
      exitsOf(card).flatMap(({ id: sourceHandle, kind, to: target }, index): Edge | [] => {
        if (target === null) return [];
        const id = `${sourceHandle} ${source}`;
        const isLit = selected.has(source) || selected.has(target);
        const className = `speech-link kind-${kind}${isLit ? ' lit' : ''}`;
        const before = old.get(id);
        if (before?.target === target && before.className === className) return before;
        const markerEnd = { type: MarkerType.ArrowClosed, color: 'context-stroke', markerUnits: 'userSpaceOnUse' };
        return {
          ...{ id, source, sourceHandle, target, className, type: 'link', data: { lane: index % 5 } },
          markerEnd: { ...markerEnd, width: 26, height: 26 },
          selectable: false,
          domAttributes: { 'aria-hidden': true },
        };
      }),
    );
    this.edges = keepIfSame(this.edges, edges);
  }
}
