import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Workbench } from 'palaver/tools';
import { isPlainPath, isProjectName, isStoryName, mostBytes } from '../tools/file-rules.js';
import { writeAtomically } from './atomic-write.js';
import { withSlashes } from './folders.js';
import { isBesideProject, readYarnProject } from './yarn-project.js';

/** A request that is turned down, with its HTTP status. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const versionOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** The story files below a folder. Every call is synchronous, so no request comes between a check and its write. */
export class StoryFolder {
  readonly root: string;
  readonly #workbench: Workbench;
  /** A story stays one for this run, whatever the writer does to it. */
  readonly #stories = new Set<string>();
  /** Saves reading each file at every listing. A file that is not a story has no version. */
  readonly #listed = new Map<string, { state: string; version: string | null }>();

  /** Of the files below the root, those that belong to the story. */
  readonly #has: (name: string) => boolean;

  /** The path is that of a folder, or of a Yarn project. */
  constructor(workbench: Workbench, path: string) {
    this.#workbench = workbench;
    const real = fs.realpathSync(path);
    if (!isProjectName(real)) {
      this.root = real;
      this.#has = isStoryName;
      return;
    }
    const { folder, roots, hasScript, definitions } = readYarnProject(real);
    const isBelow = (root: string, other: string) => relative(root, other).split(sep)[0] !== '..';
    this.root = folder;
    while (![...roots, ...definitions].every((other) => isBelow(this.root, other))) this.root = dirname(this.root);
    const named = [real, ...definitions].map((file) => withSlashes(relative(this.root, file)));
    for (const name of named) this.#stories.add(name);

    this.#has = (name) => {
      const file = join(this.root, name);
      return named.includes(name) || hasScript(file) || isBesideProject(real, file);
    };
  }

  list(): { name: string; version?: string; fault?: string }[] {
    return [...this.#names('')].flatMap((name): ReturnType<StoryFolder['list']> => {
      try {
        const { ino, size, mtimeMs, ctimeMs } = fs.statSync(join(this.root, name));
        const state = [ino, size, mtimeMs, ctimeMs].join();
        if (this.#listed.get(name)?.state !== state)
          this.#listed.set(name, { state, version: this.#find(name)?.version ?? null });
        const version = this.#listed.get(name)?.version;
        return version ? [{ name, version }] : [];
      } catch (thrown) {
        return [{ name, fault: `${name} cannot be read: ${(thrown as Error).message}` }];
      }
    });
  }

  read(name: string): { bytes: Uint8Array; version: string } {
    const found = this.#find(name);
    if (!found) throw new Refusal(404, `${name} is not a story file in this folder.`);
    return found;
  }

  /** `base` is the version that is being replaced, or empty for a new file. Returns the new version. */
  write(name: string, bytes: Uint8Array, base: string): string {
    const path = this.#storyPath(name);
    if (!fs.existsSync(path) && !this.#isStory(name, bytes))
      throw new Refusal(403, 'It has none of the shapes of a story.');
    writeAtomically(path, bytes, () => this.#expectVersion(name, base));
    return versionOf(bytes);
  }

  remove(name: string, base: string): void {
    this.#expectVersion(name, base);
    fs.rmSync(this.#storyPath(name), { force: true });
  }

  /** Where an image or a sound really is. It may be a link, to somewhere in the folder. */
  assetPath(name: string): string {
    const path = join(this.root, name);
    const real = isPlainPath(name) && fs.existsSync(path) ? fs.realpathSync(path) : '';
    if (real.startsWith(join(this.root, sep)) && fs.statSync(real).isFile()) return real;
    throw new Refusal(404, 'There is no such file in this folder.');
  }

  *#names(folder: string): Generator<string> {
    for (const entry of this.#entries(folder)) {
      const name = folder + entry.name;
      if (!isPlainPath(name)) continue;
      if (entry.isDirectory()) yield* this.#names(`${name}/`);
      else if (entry.isFile() && this.#has(name)) yield name;
    }
  }

  #entries(folder: string): fs.Dirent[] {
    try {
      return fs.readdirSync(join(this.root, folder), { withFileTypes: true });
    } catch (thrown) {
      // One locked folder should not keep the writer from the rest.
      if (folder) return [];
      throw thrown;
    }
  }

  #storyPath(name: string): string {
    if (!isPlainPath(name) || !this.#has(name))
      throw new Refusal(403, 'That is not the name of a story file in this folder.');
    let path = this.root;
    for (const part of name.split('/')) {
      path = join(path, part);
      const stats = fs.lstatSync(path, { throwIfNoEntry: false });
      if (stats && !stats.isFile() && !stats.isDirectory()) throw new Refusal(403, 'The editor does not follow links.');
    }
    return path;
  }

  #isStory(name: string, bytes: Uint8Array): boolean {
    return this.#stories.has(name) || !this.#workbench.isOtherJson(name, bytes);
  }

  #find(name: string): { bytes: Uint8Array; version: string } | null {
    const path = this.#storyPath(name);
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (!stats) return null;
    if (stats.size > mostBytes) throw new Refusal(413, 'It is past the limit of 64 MiB.');
    const bytes = fs.readFileSync(path);
    if (!this.#isStory(name, bytes)) return null;
    this.#stories.add(name);
    return { bytes, version: versionOf(bytes) };
  }

  #expectVersion(name: string, base: string): void {
    const found = this.#find(name);
    if (!found && fs.existsSync(this.#storyPath(name)))
      throw new Refusal(409, 'A file that is not a story has that name.');
    if ((found?.version ?? '') !== base) throw new Refusal(409, 'It has changed on disk.');
  }
}
