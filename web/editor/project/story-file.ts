import type { Outcome, SpeechDocument, Workbench } from 'palaver/tools';
import { columnOfOffset } from '../../tools/text.js';
import { plain } from './text.js';
import type { FileSummary, RivalSource, SearchHit } from './types.js';

export interface Rival {
  source: RivalSource;
  text: string;
  /** Of the file on disk. */
  version?: string;
  /** Of the other tab's draft. */
  stamp?: string;
  /** Whether the writer has been shown it. */
  isSeen?: boolean;
}

/** A file that is open in the editor. */
export class StoryFile {
  /** The folder's file that this was made from. The text is unknown for a draft of a version that has since gone. */
  saved: { version: string; text: string | null } | null = null;
  /** Of its draft in the browser's store. */
  stamp: string | null = null;
  /** Whether it has changed since that draft. */
  unkept = false;
  rival: Rival | null = null;
  /** Counts the times that its text was replaced from outside this tab. */
  era = 0;
  document: SpeechDocument | null = null;
  readonly #workbench: Workbench;
  #text = '';
  #history = { canUndo: false, canRedo: false };
  #shape: Pick<FileSummary, 'kind' | 'conversations'> | null = null;

  constructor(
    workbench: Workbench,
    readonly name: string,
    text: string,
  ) {
    this.#workbench = workbench;
    this.#open(text);
  }

  get text(): string {
    return this.document?.text ?? this.#text;
  }

  get unsaved(): boolean {
    return this.text !== this.saved?.text;
  }

  #open(text: string): void {
    this.document?.dispose();
    if (/\.json$/i.test(this.name)) this.document = this.#workbench.openDocument(this.name, text);
    else this.#text = text;
    this.#history = { canUndo: false, canRedo: false };
    this.#shape = null;
  }

  change(make: (document: SpeechDocument) => Outcome): Outcome {
    if (!this.document) throw new Error(`${this.name} is not a speech file.`);
    const outcome = make(this.document);
    this.#history = { canUndo: outcome.canUndo, canRedo: outcome.canRedo };
    this.#shape = null;
    return outcome;
  }

  replace(text: string, group = ''): void {
    if (this.document) this.change((document) => document.edit([{ do: 'replaceText', text }], group));
    // A document keeps its own byte-order mark, so one that comes or goes needs a new document.
    if (this.text !== text) this.#open(text);
  }

  #readShape(): Pick<FileSummary, 'kind' | 'conversations'> {
    if (!this.document) return { kind: 'script', conversations: [] };
    const { valid, format, conversations } = this.document.outline();
    if (!valid) return { kind: 'broken', conversations: [] };
    if (format !== 'speech') return { kind: 'script', conversations: [] };
    return { kind: 'speech', conversations: conversations.map(({ key, name, size }) => ({ key, name, size })) };
  }

  get shape(): Pick<FileSummary, 'kind' | 'conversations'> {
    this.#shape ??= this.#readShape();
    return this.#shape;
  }

  summary(isInFolder: boolean): FileSummary {
    const { name, shape, rival } = this;
    return { name, ...shape, ...this.#history, unsaved: isInFolder && this.unsaved, rival: rival?.source ?? null };
  }

  search(wanted: string): SearchHit[] {
    const file = this.name;
    if (this.document && this.shape.kind === 'speech') {
      return this.document.search(wanted).map(({ text, ...place }) => ({ target: { file, ...place }, text }));
    }
    const lowerCase = wanted.toLowerCase();
    return plain(this.text)
      .split('\n')
      .flatMap((text, index) => {
        const offset = text.toLowerCase().indexOf(lowerCase);
        if (offset < 0) return [];
        return { target: { file, line: index + 1, column: columnOfOffset(text, offset) }, text: text.trim() };
      });
  }
}
