// What each key does in the graph. docs/editor-graph.md lists them.
import type { KeyboardEvent } from 'react';
import { targetsOf } from './cards.js';
import type { Commands } from './commands.js';
import { cardWidth } from './layout.js';
import { type Spot, spotOf } from './view.js';

type Bindings = Record<string, (() => unknown) | false>;

const nudge = 24;
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] } as const;

/** Such as `Mod+Shift+z`, where Mod is Ctrl or Command. */
function chordOf({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent): string {
  const name = key.length === 1 ? key.toLowerCase() : key;
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+');
}

/** The nearest card that way. Sideways, one that is linked comes first. */
function neighbour({ store: { board, cards } }: Commands, id: string, dx: number, dy: number): string | undefined {
  const from = board.rect(id);
  const leads = (source: string, target: string) => {
    const card = cards.get(source);
    return card !== undefined && targetsOf(card).includes(target);
  };
  const costs = board.nodes.flatMap(({ id: other, position }) => {
    const [x, y] = [position.x - (from?.x ?? 0), position.y - (from?.y ?? 0)];
    const [along, aside] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
    if (along <= (dx ? cardWidth / 2 : 0)) return [];
    const isLinked = dx > 0 ? leads(id, other) : dx < 0 && leads(other, id);
    return { other, cost: (along + aside * (dx ? 1 : 4)) * (isLinked ? 0.001 : 1) };
  });
  return costs.sort((a, b) => a.cost - b.cost)[0]?.other;
}

function inField(commands: Commands, spot: Spot, field: HTMLTextAreaElement, isRepeat: boolean): Bindings {
  const { element, response } = spot;
  const step = (by: number) => () => {
    const parts = [null, ...(commands.store.cards.get(element)?.responses.map(({ id }) => id) ?? [])];
    const next = parts[parts.indexOf(response ?? null) + by];
    return next !== undefined && commands.view.focus({ element, response: next, inLine: true });
  };
  const isOneRow = field.clientHeight < 2 * Number.parseFloat(getComputedStyle(field).lineHeight);
  return {
    Enter: () => commands.goOn(spot),
    ArrowUp: (isOneRow || field.selectionEnd === 0) && step(-1),
    ArrowDown: (isOneRow || field.selectionStart === field.value.length) && step(1),
    'Alt+ArrowUp': () => commands.moveResponse(spot, false),
    'Alt+ArrowDown': () => commands.moveResponse(spot, true),
    Backspace: !spot.inLine && field.value === '' && !isRepeat && (() => commands.removeResponse(spot)),
  };
}

function onCard(commands: Commands, { element }: Spot): Bindings {
  const { board } = commands.store;
  const bindings: Bindings = { Enter: () => commands.view.focus({ element, inLine: true }) };
  for (const [key, [dx, dy]] of Object.entries(arrows)) {
    const go = (kept: string[]) => {
      const next = neighbour(commands, element, dx, dy);
      return next !== undefined && commands.view.focus({ element: next }, [...kept, next]);
    };
    bindings[key] = () => go([]);
    bindings[`Shift+${key}`] = () => go(board.selection);
    bindings[`Alt+${key}`] = () =>
      commands.keepPositions(
        board.nodes
          .filter(({ selected }) => selected)
          .map(({ id, position: { x, y } }) => ({ id, position: { x: x + dx * nudge, y: y + dy * nudge } })),
      );
  }
  return bindings;
}

function onCanvas(commands: Commands): Bindings {
  const { store, view } = commands;
  const toStart = () => view.focus({ element: store.graph?.start ?? store.board.nodes[0]?.id ?? '' });
  const enter = () => (store.board.selection[0] ? view.focus({ element: store.board.selection[0] }) : toStart());
  return {
    ...Object.fromEntries([...Object.keys(arrows), 'Enter'].map((key) => [key, enter])),
    Home: toStart,
    Escape: () => {
      store.board.select([]);
      view.canvas?.focus();
    },
    n: () => commands.addElement(),
    t: () => commands.tidy(),
    f: () => view.fit(),
    Delete: () => commands.askRemove(),
    Backspace: () => commands.askRemove(),
    'Mod+a': () => store.board.select([...store.cards.keys()]),
    'Mod+d': () => commands.duplicate(),
  };
}

function bindingsFor(commands: Commands, { target, repeat, currentTarget }: KeyboardEvent): Bindings {
  const { board } = commands.store;
  const spot = spotOf(target);
  const [element] = spot ? [spot.element] : board.selection;
  const bindings: Bindings = {
    'Mod+z': () => commands.retrace('undo'),
    'Mod+Shift+z': () => commands.retrace('redo'),
    'Mod+y': () => commands.retrace('redo'),
    'Mod+p': () => commands.play(),
    'Mod+i': () => currentTarget.querySelector<HTMLElement>('.speech-inspector :is(input, select)')?.focus(),
  };
  if (target === commands.view.canvas) return { ...bindings, ...onCanvas(commands) };
  if (element === undefined) return bindings;
  const here = spot ?? { element, response: board.response };
  Object.assign(bindings, {
    'Mod+Enter': () => commands.addResponse(element, true),
    'Mod+Shift+Enter': () => commands.addResponse(element, false),
    'Mod+l': () => commands.askLink(here),
    'Mod+Shift+l': () => commands.unlink(here),
    Escape: () => commands.view.focus(spot ? { element } : { ...here, inLine: true }),
  });
  if (!spot || target instanceof HTMLButtonElement) return bindings;
  if (target instanceof HTMLTextAreaElement) return { ...bindings, ...inField(commands, spot, target, repeat) };
  return { ...bindings, ...onCanvas(commands), ...onCard(commands, spot) };
}

export function handleKey(commands: Commands, event: KeyboardEvent): void {
  if (event.nativeEvent.isComposing || (event.target as Element).closest('dialog')) return;
  const command = bindingsFor(commands, event)[chordOf(event)];
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  commands.run(command);
}
