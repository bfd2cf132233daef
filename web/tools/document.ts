import type { DocumentSession, MainModule } from 'palaver-glue';
import { expectText } from '../engine/arguments.js';
import { Refusals } from '../engine/callbacks.js';
import { PalaverError } from '../engine/errors.js';

import { encoder } from '../engine/files.js';
import type { Edit, Graph, Location, Match, Outcome, Outline, Path, WrittenLink } from './document-types.js';

import { mostBytes } from './file-rules.js';

/** Embind turns half a surrogate pair into bytes that are not UTF-8. */
const wellFormed = (part: string | number): string => String(part).toWellFormed();
const keysOf = (path: Path = []): string[] => path.map(wellFormed);
const toJson = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) => (typeof part === 'string' ? wellFormed(part) : part)) ?? '';

function send(session: DocumentSession, edit: Edit): void {
  switch (edit.do) {
    case 'set':
      session.set(keysOf(edit.path), toJson(edit.value));
      break;
    case 'remove':
      session.remove(keysOf(edit.path));
      break;
    case 'move':
      session.move(keysOf(edit.path), edit.later);
      break;
    case 'addConversation':
      session.addConversation(wellFormed(edit.conversation), wellFormed(edit.name ?? ''));
      break;
    case 'removeConversation':
      session.removeConversation(wellFormed(edit.conversation));
      break;
    case 'duplicateConversation':
      session.duplicateConversation(wellFormed(edit.conversation), wellFormed(edit.as));
      break;
    case 'addElement':
      session.addElement(wellFormed(edit.conversation), keysOf(edit.from));
      break;
    case 'addResponse':
      session.addResponse(wellFormed(edit.conversation), keysOf(edit.element), edit.withFollowup);
      break;
    case 'addMember':
      session.addMember(wellFormed(edit.conversation), wellFormed(edit.group));
      break;
    case 'link':
      session.link(wellFormed(edit.conversation), keysOf(edit.path), wellFormed(edit.to));
      break;
    case 'unlink':
      session.unlink(wellFormed(edit.conversation), keysOf(edit.path));
      break;
    case 'removeResponse':
      session.removeResponse(wellFormed(edit.conversation), keysOf(edit.path));
      break;
    case 'tidy':
      session.tidy(wellFormed(edit.conversation));
      break;
    case 'removeElements':
      session.removeElements(wellFormed(edit.conversation), keysOf(edit.ids));
      break;
    case 'paste':
      session.paste(wellFormed(edit.conversation), wellFormed(edit.copied));
      break;
    case 'replaceText':
      session.replaceText(encoder.encode(edit.text));
      break;
    default:
      throw new PalaverError('edit-refused', `There is no edit called "${(edit satisfies never as Edit).do}".`);
  }
}

/** Brings a copy of a document's text up to date. */
export const applyChanges = (text: string, changes: Outcome['changes']): string =>
  changes.reduce((before, { from, to, insert }) => before.slice(0, from) + insert + before.slice(to), text);

/** A speech file being edited. Its order, comments, unknown keys and layout stay as they are. */
export class SpeechDocument {
  readonly #refusals = new Refusals();
  readonly #session: DocumentSession;
  #text: string;

  /** @internal */
  constructor(core: MainModule, name: string, text: string) {
    this.#text = expectText('The text', text);
    if (text.length > mostBytes) throw new PalaverError('too-large', 'The file is past the limit of 64 MiB.');
    this.#session = new core.DocumentSession(expectText("The file's name", name), encoder.encode(text), this.#refusals);
  }

  get text(): string {
    return this.#text;
  }

  outline(): Outline {
    return this.#session.outline();
  }

  graph(conversation: string): Graph | null {
    return this.#session.graph(wellFormed(conversation));
  }

  /** At most 200. */
  search(text: string): Match[] {
    return this.#session.search(wellFormed(text));
  }

  /** This file's links to some elements, or with no ids, to anywhere in the conversation. */
  references(conversation: string, ids: string[] = []): WrittenLink[] {
    return this.#session.references(wellFormed(conversation), keysOf(ids));
  }

  /** The part of the file that a diagnostic points into. */
  locate(line: number, column: number): Location {
    return this.#session.locate(line, column);
  }

  /** Text for the clipboard, which the `paste` edit takes. */
  copy(conversation: string, ids: string[]): string {
    return this.#session.copy(wellFormed(conversation), keysOf(ids));
  }

  /** Makes all of the edits as one step to undo, or throws and makes none. Steps of one `group` in a row join up. */
  edit(edits: Edit[], group = '', now = Date.now()): Outcome {
    this.#session.beginStep(wellFormed(group), now);
    try {
      for (const edit of edits) {
        send(this.#session, edit);
        this.#refusals.throwIfRefused();
      }
    } catch (error) {
      this.#session.cancelStep();
      throw error;
    }
    return this.#follow(this.#session.endStep());
  }

  undo(): Outcome {
    return this.#follow(this.#session.undo());
  }

  redo(): Outcome {
    return this.#follow(this.#session.redo());
  }

  dispose(): void {
    if (!this.#session.isDeleted()) this.#session.delete();
  }

  #follow(outcome: Outcome): Outcome {
    this.#text = applyChanges(this.#text, outcome.changes);
    return outcome;
  }
}
