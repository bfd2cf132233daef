import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, normalize, sep } from 'node:path';
import type { Workbench } from 'palaver/tools';
import { isStoryName } from '../tools/file-rules.js';
import { UsageError } from './errors.js';

export interface Story {
  /** By path, as the user would type it. */
  files: Record<string, Uint8Array>;
  /** JSON files in the folders that are not stories. */
  skipped: string[];
}

export const withSlashes = (path: string): string => path.replaceAll(sep, '/');

/** Whether a file or a folder of this name is passed over when a folder is read. */
export const isLeftOut = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

/** Every file below a folder, in an order that is the same everywhere. `seen` stops a ring of links. */
export function* filesBelow(folder: string, seen = new Set<string>()): Generator<string> {
  const real = realpathSync(folder);
  if (seen.has(real)) return;
  seen.add(real);
  for (const name of readdirSync(folder).sort()) {
    if (isLeftOut(name)) continue;
    const path = join(folder, name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) yield* filesBelow(path, seen);
    else if (stats?.isFile()) yield path;
  }
}

/** Reads the files that are named, whatever they hold, and the story files below the folders that are named. */
export function readStory(workbench: Workbench, paths: string[]): Story {
  const files = new Map<string, [name: string, bytes: Uint8Array]>();
  const skipped = new Map<string, string>();
  for (const given of paths) {
    const isFolder = statSync(given).isDirectory();
    for (const path of isFolder ? [...filesBelow(given)].filter(isStoryName) : [given]) {
      const real = realpathSync(path);
      if (files.has(real)) continue;
      const name = withSlashes(normalize(path));
      const bytes = readFileSync(path);
      if (isFolder && workbench.isOtherJson(name, bytes)) {
        skipped.set(real, name);
      } else {
        skipped.delete(real);
        files.set(real, [name, bytes]);
      }
    }
  }
  if (files.size === 0) throw new UsageError(`There is no story file in ${paths.join(', ')}.`);
  return { files: Object.fromEntries(files.values()), skipped: [...skipped.values()] };
}
