import { describeThrown } from '../../engine/errors.js';
import { type Draft, Drafts, draftFormat } from './drafts.js';
import type { Folder } from './folder.js';
import type { OpenFiles } from './open-files.js';
import type { StoryFile } from './story-file.js';
import { notUtf8 } from './text.js';

const lookInterval = 1500;
/** A huge file's draft is costly, so it waits for a pause in typing: a millisecond for each so many characters. */
const charactersAMillisecond = 20_000;
/** With no pause, it is written after this many times as long. */
const mostPauses = 20;

/** Keeps the open files in step with the browser's store, other tabs and the folder, and loses no version. */
export class Keeper {
  readonly #open: OpenFiles;
  readonly #folder: Folder | null;
  readonly #drafts: Drafts;
  /** The version of each file on disk that has been dealt with. */
  readonly #seen = new Map<string, string>();
  #queue: Promise<unknown> = Promise.resolve();
  #dueBy: number | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(open: OpenFiles, folder: Folder | null, path: string | null) {
    this.#open = open;
    this.#folder = folder;
    this.#drafts = new Drafts(path, (name) => void this.#catchUp(name));
  }

  async start(): Promise<void> {
    await this.#catchUp();
    const again = async () => {
      await this.#inTurn(async () => {
        await this.#look();
        // This tries a full or blocked store again.
        if (this.#dueBy === null) await this.#writeDrafts();
      });
      setTimeout(again, lookInterval);
    };
    setTimeout(again, lookInterval);
  }

  /** To be called after each change that is made in this tab. */
  keep(file: StoryFile): void {
    file.unkept = true;
    const pause = file.text.length / charactersAMillisecond;
    if (this.#dueBy === null) this.#report();
    this.#dueBy ??= performance.now() + mostPauses * pause;
    const write = () => {
      this.#dueBy = null;
      return this.#writeDrafts();
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#inTurn(write), Math.min(pause, this.#dueBy - performance.now()));
  }

  /** Writes each changed file to the folder. Returns why any could not be. */
  save(): Promise<string[]> {
    return this.#inTurn(async () => {
      await this.#look();
      const faults: string[] = [];
      for (const file of this.#open.sorted.filter(({ unsaved }) => unsaved)) {
        const { name, text } = file;
        try {
          if (file.rival) throw new Error('It has two versions. Compare them, and choose one.');
          const version = (await this.#folder?.write(name, text, file.saved?.version)) ?? '';
          file.saved = { version, text };
          this.#seen.set(name, version);
          file.unkept = true;
        } catch (thrown) {
          faults.push(`${name} was not saved. ${describeThrown(thrown)}`);
        }
      }
      await this.#writeDrafts();
      return faults;
    });
  }

  remove(file: StoryFile): Promise<void> {
    return this.#inTurn(async () => {
      if (file.saved) await this.#folder?.remove(file.name, file.saved.version);
      const stamps = [file.stamp ?? '', file.rival?.stamp ?? ''];
      this.#seen.delete(file.name);
      this.#open.remove(file);
      await this.#withStore(() => this.#drafts.replace(file.name, stamps, null));
    });
  }

  settle(file: StoryFile, choice: 'mine' | 'theirs'): Promise<void> {
    return this.#inTurn(async () => {
      const { rival } = file;
      if (!rival) return;
      if (!rival.isSeen) throw new Error(`${file.name} has changed again. Compare it once more.`);
      if (choice === 'theirs') this.#open.follow(file, rival.text);
      if (rival.version) file.saved = { version: rival.version, text: rival.text };
      file.rival = null;
      file.unkept = true;
      await this.#withStore(async () => {
        await this.#writeDraft(file, rival.stamp);
        await this.#readDrafts(file.name);
      });
      // One rival is shown at a time, so the disk may hold another.
      this.#seen.delete(file.name);
    });
  }

  #catchUp(only?: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.#withStore(() => this.#readDrafts(only));
      await this.#look();
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work).finally(() => {
      this.#open.list();
      this.#report();
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  #report(): void {
    const isBehind = this.#open.sorted.some((file) => file.unkept && file.unsaved);
    this.#open.tell({ safety: !isBehind ? 'kept' : this.#open.warnings.has('store') ? 'at-risk' : 'keeping' });
  }

  async #withStore(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (thrown) {
      const state = (thrown as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
      const remedy = this.#folder ? 'Save' : 'Download your files';
      const warning = `This browser's storage is ${state}, so drafts are not being kept. ${remedy} before you close this tab.`;
      this.#open.warnings.set('store', warning);
    }
  }

  async #writeDrafts(): Promise<void> {
    const behind = this.#open.sorted.filter(({ unkept }) => unkept);
    for (const file of behind) await this.#withStore(() => this.#writeDraft(file));
  }

  async #writeDraft(file: StoryFile, rivalStamp = ''): Promise<void> {
    const { name, text, saved, unsaved } = file;
    const stamp = crypto.getRandomValues(new Uint32Array(2)).join('-');
    const draft = unsaved ? { format: draftFormat, name, stamp, text, base: saved?.version ?? null } : null;
    await this.#drafts.replace(name, [file.stamp ?? '', rivalStamp], draft);
    file.stamp = draft && stamp;
    file.unkept = file.text !== text;
    const isAllKept = this.#open.sorted.every((other) => other === file || !other.unkept);
    if (draft && isAllKept) this.#open.warnings.delete('store');
  }

  async #readDrafts(only?: string): Promise<void> {
    const all = await this.#drafts.read(only);
    const known = all.filter(({ format }) => format === draftFormat);
    if (known.length < all.length) {
      this.#open.warnings.set('format', 'Some drafts are from a newer Palaver. They are kept, and will open there.');
    }
    for (const name of only === undefined ? new Set(known.map(({ name }) => name)) : [only]) {
      this.#meetDrafts(
        name,
        known.filter((draft) => draft.name === name),
      );
    }
  }

  #meetDrafts(name: string, drafts: Draft[]): void {
    let file = this.#open.files.get(name);
    const others = drafts.filter(({ stamp }) => stamp !== file?.stamp);
    const hasOwnWork = file?.unkept || others.length < drafts.length;
    const successor = hasOwnWork ? undefined : others.shift();
    if (successor) {
      file ??= this.#open.add(name, successor.text);
      this.#open.follow(file, successor.text);
      file.stamp = successor.stamp;
      const { base } = successor;
      if (base !== (file.saved?.version ?? null)) {
        file.saved = base === null ? null : { version: base, text: null };
        this.#seen.delete(name);
      }
    } else if (file?.stamp && !hasOwnWork) {
      // The other tab has saved the file or deleted it. The next look at the folder tells which.
      file.stamp = null;
      this.#seen.delete(name);
      if (!this.#folder) this.#open.remove(file);
    }
    if (!file) return;
    const [other] = others;
    if (other) file.rival = { source: 'tab', text: other.text, stamp: other.stamp };
    else if (file.rival?.stamp) file.rival = null;
  }

  async #look(): Promise<void> {
    if (!this.#folder) return;
    const { warnings } = this.#open;
    try {
      const listed = await this.#folder.list();
      const names = new Set(listed.map(({ name }) => name));
      for (const name of this.#seen.keys()) {
        if (names.has(name)) continue;
        this.#seen.delete(name);
        warnings.delete(`file ${name}`);
      }
      for (const { name, version = '', fault } of listed) {
        if (this.#seen.get(name) === version) continue;
        const found = fault ? { text: null, version } : await this.#folder.read(name);
        warnings.delete(`file ${name}`);
        if (found.text === null) warnings.set(`file ${name}`, fault ?? notUtf8(name));
        else this.#meetDisk(name, found.text, found.version);
        this.#seen.set(name, found.version);
      }
      for (const file of this.#open.sorted.filter(({ name }) => !names.has(name))) {
        if (file.rival?.source === 'disk') file.rival = null;
        if (this.#hasWork(file)) file.saved = null;
        else this.#open.remove(file);
      }
      warnings.delete('folder');
    } catch (thrown) {
      warnings.set('folder', describeThrown(thrown));
    }
  }

  #hasWork(file: StoryFile): boolean {
    return file.unsaved && (file.unkept || file.stamp !== null);
  }

  #meetDisk(name: string, text: string, version: string): void {
    const file = this.#open.files.get(name) ?? this.#open.add(name, text);
    if (!this.#hasWork(file)) this.#open.follow(file, text);
    if (file.text === text || file.saved?.version === version) {
      file.saved = { version, text };
      if (file.rival?.source === 'disk') file.rival = null;
      if (file.stamp && !file.unsaved) file.unkept = true;
    } else {
      file.rival = { source: 'disk', text, version };
    }
  }
}
