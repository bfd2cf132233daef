import { expectText } from '../engine/arguments.js';
import { PalaverError } from '../engine/errors.js';
import type { DocumentBinding, ToolsModule } from './core.js';
import type { Edit, Graph, Location, Match, Outcome, Outline, WrittenLink } from './document-types.js';

const mostBytes = 64 * 1024 * 1024;

/** Embind turns half a surrogate pair into bytes that are not UTF-8. */
const wellFormed = <Given>(value: Given): Given => (typeof value === 'string' ? value.toWellFormed() : value) as Given;
const encode = (value: unknown): string => JSON.stringify(value, (_, part: unknown) => wellFormed(part));

/** Brings a copy of a document's text up to date. */
export const applyChanges = (text: string, changes: Outcome['changes']): string =>
  changes.reduce((before, { from, to, insert }) => before.slice(0, from) + insert + before.slice(to), text);

/** A speech file being edited. Its order, comments, unknown keys and layout stay as they are. */
export class SpeechDocument {
  readonly #binding: DocumentBinding;
  #text: string;

  /** @internal */
  constructor(core: ToolsModule, name: string, text: string) {
    this.#text = expectText('The text', text);
    if (text.length > mostBytes) throw new PalaverError('too-large', 'The file is past the limit of 64 MiB.');
    this.#binding = new core.Document(expectText("The file's name", name), new TextEncoder().encode(text));
  }

  get text(): string {
    return this.#text;
  }

  outline(): Outline {
    return this.#ask({ ask: 'outline' });
  }

  graph(conversation: string): Graph | null {
    return this.#ask({ ask: 'graph', conversation });
  }

  /** At most 200. */
  search(text: string): Match[] {
    return this.#ask({ ask: 'search', text });
  }

  /** This file's links to some elements, or with no ids, to anywhere in the conversation. */
  references(conversation: string, ids: string[] = []): WrittenLink[] {
    return this.#ask({ ask: 'references', conversation, ids });
  }

  /** The part of the file that a diagnostic points into. */
  locate(line: number, column: number): Location {
    return this.#ask({ ask: 'locate', line, column });
  }

  /** Text for the clipboard, which the `paste` edit takes. */
  copy(conversation: string, ids: string[]): string {
    return this.#ask({ ask: 'copy', conversation, ids });
  }

  /** Makes all of the edits as one step to undo, or throws and makes none. Steps of one `group` in a row join up. */
  edit(edits: Edit[], group = '', now = Date.now()): Outcome {
    const encoded = edits.map((edit) =>
      edit.do === 'set' ? { do: 'set', path: edit.path, json: encode(edit.value) } : edit,
    );
    return this.#settle(this.#binding.edit(encode(encoded), wellFormed(group), now));
  }

  undo(): Outcome {
    return this.#settle(this.#binding.travel(false));
  }

  redo(): Outcome {
    return this.#settle(this.#binding.travel(true));
  }

  dispose(): void {
    if (!this.#binding.isDeleted()) this.#binding.delete();
  }

  #ask<Answer>(request: object): Answer {
    return JSON.parse(this.#binding.ask(encode(request)));
  }

  #settle(json: string): Outcome {
    const { refusal, ...outcome }: Outcome & { refusal: string | null } = JSON.parse(json);
    if (refusal) throw new PalaverError('edit-refused', refusal);
    this.#text = applyChanges(this.#text, outcome.changes);
    return outcome;
  }
}
