import type { Workbench } from 'palaver/tools';
import { StoryFile } from './story-file.js';
import type { News } from './types.js';

/** The open files, and what the page is told of them. */
export class OpenFiles {
  readonly files = new Map<string, StoryFile>();
  /** By what each is about. */
  readonly warnings = new Map<string, string>();
  onChange = (): void => {};
  #listed = '';

  constructor(
    readonly workbench: Workbench,
    readonly isFolder: boolean,
    readonly tell: (news: News) => void,
  ) {}

  /** In the order in which the story loads. */
  get sorted(): StoryFile[] {
    return [...this.files.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  add(name: string, text: string): StoryFile {
    const file = new StoryFile(this.workbench, name, text);
    this.files.set(name, file);
    this.changed(file);
    return file;
  }

  remove(file: StoryFile): void {
    this.files.delete(file.name);
    file.document?.dispose();
    this.changed(file);
  }

  /** Takes over a text from outside this tab. */
  follow(file: StoryFile, text: string): void {
    if (file.text === text) return;
    file.replace(text);
    file.era++;
    this.changed(file);
  }

  changed(file: StoryFile, typed = false): void {
    this.tell({ changed: file.name, typed });
    this.onChange();
  }

  /** Most keystrokes change nothing in the listing, and the page is then spared drawing it. */
  list(): void {
    const files = this.sorted.map((file) => file.summary(this.isFolder));
    const listing = { files, warnings: [...this.warnings.values()] };
    const listed = JSON.stringify(listing);
    if (listed !== this.#listed) this.tell({ listing });
    this.#listed = listed;
  }
}
