import { structuredPatch } from 'diff';
import type { Edit, Outcome, SpeechDocument, Workbench } from 'palaver/tools';
import { isStoryName, mostBytes, storyExtensions } from '../../tools/file-rules.js';
import type { Splice } from '../splice.js';
import { Checks } from './checks.js';
import { Folder } from './folder.js';
import { Keeper } from './keeper.js';
import { OpenFiles } from './open-files.js';
import type { StoryFile } from './story-file.js';
import { decode, notUtf8, plain } from './text.js';
import type { News, Place, SearchHit } from './types.js';
import { type Source, Typing } from './typing.js';

const mostHits = 200;

/** By its words alone, so that it also works on a script with errors. The key must not be part of a longer one. */
function leadsTo(line: string, key: string): boolean {
  const parts = line.split(key);
  const standsAlone = (after: string, index: number) =>
    !/[\p{L}\p{N}_-]$/u.test(parts[index] ?? '') && !/^[\p{L}\p{N}_-]/u.test(after);
  return /jump|detour|visited|next_act/.test(line) && parts.slice(1).some(standsAlone);
}

/** The story, as the page may ask about it and change it. It lives in a worker, and the page holds no file's text. */
export class Project {
  readonly #open: OpenFiles;
  readonly #keeper: Keeper;
  readonly #checks: Checks;
  readonly #typing = new Typing((source) => this.#store(source));

  constructor(workbench: Workbench, place: Place | null, tell: (news: News) => void) {
    const folder = place && new Folder(place.api);
    this.#open = new OpenFiles(workbench, folder !== null, tell);
    this.#keeper = new Keeper(this.#open, folder, place?.path ?? null);
    this.#checks = new Checks(this.#open, folder);
    this.#open.onChange = () => this.#checks.schedule();
  }

  start = () => this.#keeper.start();
  save = () => {
    this.#typing.flush();
    return this.#keeper.save();
  };
  remove = (name: string) => this.#keeper.remove(this.#file(name));
  settle = (name: string, choice: 'mine' | 'theirs') => this.#keeper.settle(this.#file(name), choice);
  /** Says which file the survey should map. */
  map = (name: string) => this.#checks.map(name);

  outline = (name: string) => this.#document(name).outline();
  graph = (name: string, conversation: string) => this.#document(name).graph(conversation);
  copy = (name: string, conversation: string, ids: string[]) => this.#document(name).copy(conversation, ids);

  edit = (name: string, edits: Edit[], group?: string) => this.#change(name, (document) => document.edit(edits, group));
  undo = (name: string) => this.#change(name, (document) => document.undo());
  redo = (name: string) => this.#change(name, (document) => document.redo());

  references(conversation: string, ids?: string[]) {
    return this.#files.flatMap(({ name, document }) =>
      (document?.references(conversation, ids) ?? []).map((link) => ({ ...link, file: name })),
    );
  }

  /** What leads into some conversations from outside them. A script's lines are matched by their text. */
  mentions(file: string, conversations: string[], isWholeFile: boolean): SearchHit[] {
    const scripts = this.#files.filter(({ name, shape }) => name !== file && shape.kind !== 'speech');
    return conversations.flatMap((key) => [
      ...this.references(key)
        .filter((link) => !isWholeFile || link.file !== file)
        .map(({ file, conversation, element, kind }) => ({
          target: { file, conversation, element },
          text: `A ${kind} to ${key}`,
        })),
      ...scripts.flatMap((script) => script.search(key)).filter(({ text }) => leadsTo(text, key)),
    ]);
  }

  search(text: string): SearchHit[] {
    return this.#files.flatMap((file) => file.search(text).slice(0, mostHits)).slice(0, mostHits);
  }

  texts(): Record<string, string> {
    return Object.fromEntries(this.#files.map(({ name, text }) => [name, text]));
  }

  blob(name: string, whose: 'mine' | 'theirs' = 'mine'): Blob {
    const { text, rival } = this.#file(name);
    return new Blob([whose === 'theirs' && rival ? rival.text : text], { type: 'application/octet-stream' });
  }

  source = (name: string) => this.#typing.offer(this.#file(name));
  takeSource = () => this.#typing.take();
  type = (splices: Splice[]) => this.#typing.type(splices);

  /** The lines that differ between a file and its rival. There are no hunks if they are too many to work out. */
  compare(name: string) {
    const { text, rival } = this.#file(name);
    if (rival) rival.isSeen = true;
    const options = { context: 2, timeout: 2000 };
    return { hunks: structuredPatch('', '', plain(text), plain(rival?.text ?? text), '', '', options)?.hunks };
  }

  create(name: string, text: string): void {
    const file = this.#find(name);
    if (!file) this.#changed(this.#open.add(name, text));
    else if (file.text !== text) file.rival ??= { source: 'opened', text };
    this.#open.list();
  }

  async open(given: File): Promise<void> {
    const { name } = given;
    if (!isStoryName(name)) throw new Error(`${name} is not a story file. Those end in ${storyExtensions.join(', ')}.`);
    if (given.size > mostBytes) throw new Error(`${name} is past the limit of 64 MiB.`);
    const text = decode(await given.arrayBuffer());
    if (text === null) throw new Error(notUtf8(name));
    this.create(name, text);
  }

  get #files(): StoryFile[] {
    this.#typing.flush();
    return this.#open.sorted;
  }

  #find(name: string): StoryFile | undefined {
    this.#typing.flush();
    return this.#open.files.get(name);
  }

  #file(name: string): StoryFile {
    const file = this.#find(name);
    if (!file) throw new Error(`${name} is no longer in the story.`);
    return file;
  }

  #document(name: string): SpeechDocument {
    const { document } = this.#file(name);
    if (!document) throw new Error(`${name} is not a speech file.`);
    return document;
  }

  #change(name: string, make: (document: SpeechDocument) => Outcome): Outcome {
    const file = this.#file(name);
    const outcome = file.change(make);
    if (outcome.changes.length > 0) this.#changed(file);
    return outcome;
  }

  #store({ name, text, era }: Source): void {
    const file = this.#file(name);
    if (era !== file.era) {
      // A change from outside crossed with this one on its way to the page.
      file.rival ??= { source: this.#open.isFolder ? 'disk' : 'tab', text: file.text };
    }
    file.replace(text, 'source');
    this.#changed(file, true);
  }

  #changed(file: StoryFile, typed = false): void {
    this.#keeper.keep(file);
    this.#open.changed(file, typed);
    this.#open.list();
  }
}
