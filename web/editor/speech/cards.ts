// Turns a conversation as it is written into what each card shows.
import type { Fields, Graph, GraphLink, Path, WrittenElement, WrittenResponse } from 'palaver/tools';
import { fieldsOf, isGiven, listOf, textOf } from './json.js';

/** A way out of a card, which need not lead anywhere yet. */
export interface Exit {
  /** Unique within its card. */
  id: string;
  kind: GraphLink['kind'];
  path: Path;
  /** The condition of a branch or of a group's member. */
  condition: string;
  /** An element of this conversation. */
  to: string | null;
  /** Set where a line alone would not tell where it leads. */
  note: { type: 'loop' | 'far' | 'missing'; text: string; conversation: string; element: string | null } | null;
}

/** An element's or a response's ways out. */
export interface Ways {
  followup: Exit;
  others: Exit[];
}

export interface Card extends Ways {
  element: WrittenElement;

  responses: (WrittenResponse & Ways)[];
}

export type Cards = ReadonlyMap<string, Card>;

/** From the top of the card down. */
export const exitsOf = (card: Card): Exit[] => [
  ...card.responses.flatMap(({ followup, others }) => [followup, ...others]),
  ...card.others,
  card.followup,
];

export const targetsOf = (card: Card): string[] => exitsOf(card).flatMap(({ to }) => to ?? []);

/** A few words that tell an element from the others. */
export function summaryOf({ id, fields, responses }: WrittenElement): string {
  const words = textOf(fields.npc ?? responses[0]?.fields.text).replace(/\[[^\]]*[=/][^\]]*\]|\[[a-z]+\]/g, '');
  return words.length > 60 ? `${words.slice(0, 59).toWellFormed()}…` : words || id;
}

export const effectsOf = (fields: Fields): string[] => [
  ...listOf(fields.set).map(textOf),
  ...listOf(fields.action).map((action) => textOf(fieldsOf(action).name ?? action)),
  ...listOf(fields.stage).flatMap((step) =>
    Object.entries(fieldsOf(step)).map(([key, value]) => `${key}: ${textOf(value)}`),
  ),
  ...(isGiven(fields.onDismiss) ? effectsOf(fieldsOf(fields.onDismiss)) : []),
];

function noteOf({ target, isMissing, toConversation, toElement }: GraphLink): Exit['note'] {
  const place = { conversation: toConversation, element: toElement };
  if (target === null) return { type: 'far', text: [toConversation, toElement].filter(Boolean).join(' › '), ...place };
  return isMissing ? { type: 'missing', text: `No element “${target}”`, ...place } : null;
}

function toCard(element: WrittenElement, links: GraphLink[]): Card {
  const idAt = (path: Path) => encodeURIComponent(path.slice(element.path.length).join('/'));
  const waysOf = (part: WrittenResponse, response: string | null): Ways => {
    const path = [...part.path, 'followup'];
    const unlinked: Exit = { id: idAt(path), kind: 'followup', path, condition: '', to: null, note: null };
    const exits = links
      .filter((link) => link.response === response)
      .map((link): Exit => {
        const { kind, path, condition, target, isMissing } = link;
        return {
          id: idAt(path),
          kind,
          path,
          condition: textOf(condition),
          to: isMissing ? null : target,
          note: noteOf(link),
        };
      });
    return {
      followup: exits.find(({ id }) => id === unlinked.id) ?? unlinked,
      others: exits.filter(({ id }) => id !== unlinked.id),
    };
  };
  return {
    element,
    responses: element.responses.map((response) => ({ ...response, ...waysOf(response, response.id) })),
    ...waysOf(element, null),
  };
}

/** Walks depth first from the start, and then from whatever is left. Each card comes before all that it leads on to. */
export function walk(cards: Cards, onLoop?: (exit: Exit, target: Card) => void): Card[] {
  const open = new Set<Card>();
  const done = new Set<Card>();
  const all = [...cards.values()];
  const led = new Set(all.flatMap(targetsOf));
  const roots = [
    ...all.filter((card) => card.element.isStart),
    ...all.filter((card) => !led.has(card.element.id)),
    ...all,
  ];
  for (const root of roots) {
    if (done.has(root)) continue;
    open.add(root);
    const stack = [{ card: root, exits: exitsOf(root).reverse() }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const exit = top.exits.pop();
      const target = exit?.to == null ? undefined : cards.get(exit.to);
      if (!exit) {
        open.delete(top.card);
        done.add(top.card);
        stack.pop();
      } else if (target && open.has(target)) onLoop?.(exit, target);
      else if (target && !done.has(target)) {
        open.add(target);
        stack.push({ card: target, exits: exitsOf(target).reverse() });
      }
    }
  }
  return [...done].reverse();
}

const signatures = new WeakMap<Card, string>();

/** A card that shows the same as before is the same object as before, so that it is not drawn again. */
export function toCards(graph: Graph, before: Cards): Cards {
  const links = Map.groupBy(graph.links, ({ element }) => element);
  const cards = new Map(graph.elements.map((element) => [element.id, toCard(element, links.get(element.id) ?? [])]));
  walk(cards, (exit, { element }) => {
    exit.note = { type: 'loop', text: summaryOf(element), conversation: graph.key, element: element.id };
  });
  for (const [id, card] of cards) {
    const old = before.get(id);
    const signature = JSON.stringify(card);
    if (old && signatures.get(old) === signature) cards.set(id, old);
    else signatures.set(card, signature);
  }
  return cards;
}
