import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import type { Workbench } from 'palaver/tools';
import { isProjectName, isStoryName } from '../tools/file-rules.js';
import { UsageError } from './errors.js';
import { filesBelow, isLeftOut, withSlashes } from './folders.js';
import { filesOfProject, isBesideProject } from './yarn-project.js';

export interface Story {
  /** By path, as the user would type it. */
  files: Record<string, Uint8Array>;
  /** JSON files in the folders that are not stories. */
  skipped: string[];
}

/** The files that a path names, and those that are only found there and so may not be a story's. */
function expand(path: string): { named: string[]; found: string[] } {
  if (statSync(path).isDirectory()) return { named: [], found: [...filesBelow(path)].filter(isStoryName) };
  if (!isProjectName(path)) return { named: [path], found: [] };
  const beside = readdirSync(dirname(path))
    .sort()
    .filter((name) => !isLeftOut(name))
    .map((name) => join(dirname(path), name));
  return {
    named: filesOfProject(path),
    found: beside.filter((file) => isBesideProject(path, file) && statSync(file).isFile()),
  };
}

/** Reads the files that are named, whatever they hold, and the story files of the folders and Yarn projects that are named. */
export function readStory(workbench: Workbench, paths: string[]): Story {
  const files = new Map<string, [name: string, bytes: Uint8Array]>();
  const skipped = new Map<string, string>();
  for (const { named, found } of paths.map(expand)) {
    for (const [index, path] of [...named, ...found].entries()) {
      const real = realpathSync(path);
      if (files.has(real)) continue;
      const name = withSlashes(normalize(path));
      const bytes = readFileSync(path);
      if (index >= named.length && workbench.isOtherJson(name, bytes)) {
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
