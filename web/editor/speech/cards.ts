// Turns a conversation as it is written into what each card shows.
import type { Fields, Graph, Json, Path, WrittenElement, WrittenLink, WrittenResponse } from 'palaver/tools';
import { fieldsOf, isGiven, listOf, textOf } from './json.js';

/** A way out of a card, which need not lead anywhere yet. */
export interface Exit {
  /** Unique within its card. */
  id: string;
  kind: WrittenLink['kind'] | 'group';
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
  isStart: boolean;
  speaker: string;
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

function toCard(graph: Graph, element: WrittenElement, links: WrittenLink[], ids: ReadonlySet<string>): Card {
  const exitAt = (kind: Exit['kind'], path: Path, condition?: Json): Exit => {
    const id = encodeURIComponent(path.slice(element.path.length).join('/'));
    return { id, kind, path, condition: textOf(condition), to: null, note: null };
  };
  const waysOf = (part: WrittenResponse, response: string | null): Ways => {
    const ways: Ways = { followup: exitAt('followup', [...part.path, 'followup']), others: [] };
    for (const link of links.filter((link) => link.response === response)) {
      const arm = link.kind === 'branch' ? listOf(part.fields.branch)[Number(link.path[part.path.length + 1])] : null;
      const exit = exitAt(link.kind, link.path, fieldsOf(arm).if);
      const place = { conversation: link.toConversation, element: link.toElement };
      const to = link.toElement ?? graph.start ?? '';
      if (link.toConversation !== graph.key) {
        exit.note = { type: 'far', text: [link.toConversation, link.toElement].filter(Boolean).join(' › '), ...place };
      } else if (ids.has(to)) exit.to = to;
      else exit.note = { type: 'missing', text: `No element “${to}”`, ...place };
      if (exit.id === ways.followup.id) ways.followup = exit;
      else ways.others.push(exit);
    }
    return ways;
  };
  return {
    element,
    isStart: graph.start === element.id,
    speaker: textOf(element.fields.speaker ?? graph.fields.speaker ?? graph.fields.name),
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
  const roots = [...all.filter((card) => card.isStart), ...all.filter((card) => !led.has(card.element.id)), ...all];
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
  const ids = new Set(graph.elements.map(({ id }) => id));
  const links = Map.groupBy(graph.links, ({ element }) => element);
  const cards = new Map<string, Card>();
  for (const element of graph.elements) {
    const { id, path, group, fields } = element;
    cards.set(id, toCard(graph, element, links.get(id) ?? [], ids));
    if (group === null) continue;
    const member = { id: encodeURIComponent(`from/${id}`), path, condition: textOf(fields.if), to: id, note: null };
    cards.get(group)?.others.push({ kind: 'group', ...member });
  }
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
