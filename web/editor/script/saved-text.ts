// CodeMirror knows one kind of line break and no byte-order mark. This keeps the file as it would be saved, with both.
import { invertedEffects } from '@codemirror/commands';
import {
  type EditorState,
  type Extension,
  RangeSet,
  RangeValue,
  StateEffect,
  StateField,
  type Text,
} from '@codemirror/state';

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
  text: string;
  usual: string;
  odd: RangeSet<OddBreak>;
  /** Where the document begins in `text`. */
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
  update(before, { changes, docChanged, effects, startState, newDoc }) {
    if (!docChanged) return before;
    const restored = effects.flatMap((effect) => (effect.is(restoreBreak) ? effect.value : []));
    const odd = before.odd.map(changes).update({
      add: restored.map(({ at, kind }) => kind.range(at, at + 1)),
      sort: true,
      // A break that was typed over can be left covering the new text.
      filter: (from, to) => to === from + 1 && newDoc.sliceString(from, to) === '\n',
    });
    // Splicing, unlike writing the whole document out, stays within a frame in a file of many megabytes.
    let [text, done] = ['', 0];
    changes.iterChangedRanges((fromBefore, toBefore, from, to) => {
      text += before.text.slice(done, offsetOf(before, startState.doc, fromBefore));
      text += spell(before.usual, odd, newDoc, from, to);
      done = offsetOf(before, startState.doc, toBefore);
    });
    return { ...before, odd, text: text + before.text.slice(done) };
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
  return { text, usual, start, odd: RangeSet.of(odd) };
}

/** The document for a file's text, and the extension that follows its edits. */
export function openText(text: string): { doc: string; extension: Extension } {
  const file = read(text);
  return { doc: text.slice(file.start), extension: [saved.init(() => file), undoRestoresBreaks] };
}

export const savedText = (state: EditorState): string => state.field(saved).text;
