// CodeMirror knows one kind of line break and no byte-order mark. This keeps the file as it would be saved, with both.
import { invertedEffects } from '@codemirror/commands';
import {
  type ChangeSet,
  type EditorState,
  type Extension,
  RangeSet,
  RangeValue,
  StateEffect,
  StateField,
  type Text,
} from '@codemirror/state';
import type { Splice } from '../splice.js';

const bom = '\uFEFF';
const lineBreaks = /\r\n?|\n/g;

/** Covers a line break that is not of the file's usual kind. */
class OddBreak extends RangeValue {
  override startSide = 1;
  override endSide = -1;

  constructor(readonly text: string) {
    super();
  }
}

interface Saved {
  usual: string;
  odd: RangeSet<OddBreak>;
  /** Where the document begins in the file. */
  start: number;
}

function oddBetween(odd: RangeSet<OddBreak>, from: number, to: number): { at: number; kind: OddBreak }[] {
  const found: { at: number; kind: OddBreak }[] = [];
  odd.between(from, to, (at, _, kind) => void (at >= from && at < to && found.push({ at, kind })));
  return found.sort((a, b) => a.at - b.at);
}

function offsetOf({ usual, odd, start }: Saved, doc: Text, position: number): number {
  let offset = start + position + (doc.lineAt(position).number - 1) * (usual.length - 1);
  for (const { kind } of oddBetween(odd, 0, position)) offset += kind.text.length - usual.length;
  return offset;
}

function spell(usual: string, odd: RangeSet<OddBreak>, doc: Text, from: number, to: number): string {
  let [text, done] = ['', from];
  for (const { at, kind } of oddBetween(odd, from, to)) {
    text += doc.sliceString(done, at, usual) + kind.text;
    done = at + 1;
  }
  return text + doc.sliceString(done, to, usual);
}

const restoreBreak = StateEffect.define<{ at: number; kind: OddBreak }>({
  map: ({ at, kind }, changes) => ({ at: changes.mapPos(at, 1), kind }),
});

const saved = StateField.define<Saved>({
  create: () => read(''),
  update(before, { changes, docChanged, effects, newDoc }) {
    if (!docChanged) return before;
    const restored = effects.flatMap((effect) => (effect.is(restoreBreak) ? effect.value : []));
    const odd = before.odd.map(changes).update({
      add: restored.map(({ at, kind }) => kind.range(at, at + 1)),
      sort: true,
      // A break that was typed over can be left covering the new text.
      filter: (from, to) => to === from + 1 && newDoc.sliceString(from, to) === '\n',
    });
    return { ...before, odd };
  },
});

const undoRestoresBreaks = invertedEffects.of(({ changes, startState }) => {
  const effects: StateEffect<unknown>[] = [];
  changes.iterChangedRanges((from, to) => {
    for (const lost of oddBetween(startState.field(saved).odd, from, to)) effects.push(restoreBreak.of(lost));
  });
  return effects;
});

function read(text: string): Saved {
  const counts = new Map([['\n', 0]]);
  for (const [kind] of text.matchAll(lineBreaks)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const [usual] = [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
  const start = text.startsWith(bom) ? 1 : 0;
  const odd = [];
  let surplus = start;
  for (const { 0: kind, index } of text.matchAll(lineBreaks)) {
    if (kind !== usual) odd.push(new OddBreak(kind).range(index - surplus, index - surplus + 1));
    surplus += kind.length - 1;
  }
  return { usual, start, odd: RangeSet.of(odd) };
}

/** The document for a file's text, and the extension that follows its edits. */
export function openText(text: string): { doc: string; extension: Extension } {
  const file = read(text);
  return { doc: text.slice(file.start), extension: [saved.init(() => file), undoRestoresBreaks] };
}

export function savedText(state: EditorState): string {
  const { usual, odd, start } = state.field(saved);
  return bom.slice(0, start) + spell(usual, odd, state.doc, 0, state.doc.length);
}

/** What some changes do to the saved text. Unlike that text, they cost little in a file of many megabytes. */
export function splicesOf(changes: ChangeSet, before: EditorState, after: EditorState): Splice[] {
  const { usual, odd } = after.field(saved);
  const offset = (position: number) => offsetOf(before.field(saved), before.doc, position);
  const splices: Splice[] = [];
  changes.iterChangedRanges((from, to, newFrom, newTo) => {
    splices.push({ from: offset(from), to: offset(to), insert: spell(usual, odd, after.doc, newFrom, newTo) });
  });
  return splices;
}
