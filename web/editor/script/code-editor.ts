import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentUnit } from '@codemirror/language';
import { lintGutter, nextDiagnostic, previousDiagnostic, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, type Extension, type Text } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { Survey } from 'palaver/tools';
import { columnOfOffset, offsetOfColumn } from '../../tools/text.js';
import type { Problem } from '../contracts.js';
import type { Splice } from '../splice.js';
import { completeNames } from './completion.js';
import { formatOf, languageFor } from './languages.js';
import { openText, savedText, splicesOf } from './saved-text.js';

export interface EditorHooks {
  survey(): Survey;
  onChange(splices: Splice[]): void;
  onCaret(line: number): void;
  onPlay(): void;
}

/** Each file's last state, so that its caret and undo history outlive a visit to another file. */
const parked = new Map<string, EditorState>();
const hooked = new Compartment();

const basics: Extension = [
  lineNumbers(),
  lintGutter(),
  history(),
  drawSelection(),
  bracketMatching(),
  highlightSpecialChars(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSelectionMatches(),
  search({ top: true }),
  EditorView.lineWrapping,
  EditorView.perLineTextDirection.of(true),
  EditorState.allowMultipleSelections.of(true),
  keymap.of([
    // With no list open, Tab leaves the editor.
    { key: 'Tab', run: acceptCompletion },
    { key: 'F8', run: nextDiagnostic, shift: previousDiagnostic },
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
  ]),
];

/** A position may be from before the last few keys. */
function positionOf(doc: Text, line: number, column: number): number {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return from + offsetOfColumn(text, column);
}

/** A file in CodeMirror. */
export class CodeEditor {
  readonly view: EditorView;
  readonly #name: string;
  readonly #hooks: EditorHooks;
  readonly #hookedExtensions: Extension;

  constructor(parent: HTMLElement, name: string, text: string, hooks: EditorHooks) {
    this.#name = name;
    this.#hooks = hooks;
    const play = (): boolean => {
      hooks.onPlay();
      return true;
    };
    this.#hookedExtensions = [
      keymap.of([{ key: 'Mod-Enter', run: play }]),
      autocompletion({ override: [completeNames(formatOf(name), hooks.survey)], icons: false }),
      EditorView.updateListener.of(({ changes, docChanged, selectionSet, startState, state }) => {
        if (docChanged) hooks.onChange(splicesOf(changes, startState, state));
        if (docChanged || selectionSet) this.#reportCaret();
      }),
    ];
    const before = parked.get(name);
    const resumed = before && savedText(before) === text ? before : null;
    const state = resumed?.update({ effects: hooked.reconfigure(this.#hookedExtensions) }).state ?? this.#open(text);
    this.view = new EditorView({
      parent,
      state,
      scrollTo: EditorView.scrollIntoView(state.selection.main, { y: 'center' }),
    });
    this.#reportCaret();
  }

  /** Takes over a text that came from elsewhere, and keeps the caret where it was. */
  adopt(text: string): void {
    if (text === savedText(this.view.state)) return;
    const { head } = this.view.state.selection.main;
    const { number, from, text: line } = this.view.state.doc.lineAt(head);
    this.view.setState(this.#open(text));
    this.moveTo(number, columnOfOffset(line, head - from));
  }

  moveTo(line: number, column: number): void {
    const anchor = positionOf(this.view.state.doc, line, column);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  }

  showProblems(problems: Problem[]): void {
    const { state } = this.view;
    const diagnostics = problems.map(({ line, column, severity, message }) => {
      const from = positionOf(state.doc, line, column);
      const rest = state.sliceDoc(from, Math.min(from + 80, state.doc.length));
      const word = /^(?:"[^"\n]*"|\S?[\p{L}\p{N}_]*)/u.exec(rest)?.[0] ?? '';
      return { from, to: from + word.length, severity, message };
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  close(): void {
    parked.set(this.#name, this.view.state);
    this.view.destroy();
  }

  #reportCaret(): void {
    const { doc, selection } = this.view.state;
    this.#hooks.onCaret(doc.lineAt(selection.main.head).number);
  }

  #open(text: string): EditorState {
    const { doc, extension } = openText(text);
    return EditorState.create({
      doc,
      extensions: [
        extension,
        hooked.of(this.#hookedExtensions),
        basics,
        languageFor(this.#name),
        indentUnit.of(/^(?:\t| {2,4}(?! ))/m.exec(doc)?.[0] ?? '  '),
        EditorView.contentAttributes.of({ 'aria-label': `Text of ${this.#name}`, tabindex: '0' }),
      ],
    });
  }
}
