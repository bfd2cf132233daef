import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, normalize } from 'node:path';
import type { Workbench } from 'palaver/tools';
import { isProjectName, isStoryName } from '../tools/file-rules.js';
import { UsageError } from './errors.js';
import { isLeftOut, withSlashes } from './folders.js';
import { readStory, type Story } from './story-files.js';
import { isBesideProject, readYarnProject } from './yarn-project.js';

type Files = Story['files'];

/** What Git prints, or null if it fails or is not installed. No shell reads the arguments. */
function git(folder: string, args: string[], input = ''): Buffer | null {
  const { status, stdout } = spawnSync('git', ['--literal-pathspecs', ...args], {
    cwd: folder,
    input,
    maxBuffer: 2 ** 30,
  });
  return status === 0 ? stdout : null;
}

/** The contents of Git's objects, in one call, as a story may have thousands of files. */
function readObjects(folder: string, ids: string[]): Buffer[] {
  const output = git(folder, ['cat-file', '--batch'], ids.map((id) => `${id}\n`).join(''));
  if (!output) throw new UsageError(`Git could not read the files of ${folder}.`);
  let at = 0;
  return ids.map(() => {
    const start = output.indexOf('\n', at) + 1;
    const end = start + Number(output.toString('utf8', at, start).trim().split(' ')[2]);
    at = end + 1;
    return output.subarray(start, end);
  });
}

/** The story files that a path had at a revision, by path. Null if there is no such revision. */
function readPathAt(workbench: Workbench, revision: string, path: string): [string, Uint8Array][] | null {
  if (isProjectName(path)) {
    const { roots, hasScript } = readYarnProject(path);
    const found = [dirname(path), ...roots].filter(existsSync).map((root) => readPathAt(workbench, revision, root));
    const belongs = ([name]: [string, Uint8Array]) => hasScript(name) || isBesideProject(path, name);
    return found.includes(null) ? null : found.flatMap((files) => files ?? []).filter(belongs);
  }
  const isFolder = statSync(path).isDirectory();
  const folder = isFolder ? path : dirname(path);
  const tree = git(folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
  const listed =
    tree && git(folder, ['ls-tree', '-r', '-z', tree.toString().trim(), '--', isFolder ? '.' : basename(path)]);
  if (!listed) return null;
  const entries = [...listed.toString().matchAll(/100\d+ blob (\w+)\t([^\0]+)\0/g)]
    .map(([, id = '', name = '']) => ({ id, name }))
    .filter(({ name }) => !isFolder || (isStoryName(name) && !name.split('/').some(isLeftOut)));
  const contents = readObjects(
    folder,
    entries.map(({ id }) => id),
  );
  return entries
    .map(({ name }, index): [string, Uint8Array] => [
      withSlashes(normalize(join(folder, name))),
      contents[index] as Buffer,
    ])
    .filter(([name, bytes]) => !isFolder || !workbench.isOtherJson(name, bytes));
}

/** Translations have no part in a save. */
const withoutTranslations = (files: [string, Uint8Array][]): Files =>
  Object.fromEntries(files.filter(([name]) => !/\.po$/i.test(name)));

/** The same paths as they were at a Git revision. Null if they are in no repository that has it. */
export function readRevision(workbench: Workbench, revision: string, paths: string[]): Files | null {
  const found = paths.map((path) => readPathAt(workbench, revision, path));
  return found.every((files) => files === null) ? null : withoutTranslations(found.flatMap((files) => files ?? []));
}

/** A released story, from a folder or a file, or else from a Git revision. `label` goes before a path in a message. */
export function readReleased(workbench: Workbench, old: string, paths: string[]): { files: Files; label: string } {
  if (statSync(old, { throwIfNoEntry: false })) {
    return { files: withoutTranslations(Object.entries(readStory(workbench, [old]).files)), label: '' };
  }
  const files = readRevision(workbench, old, paths);
  if (!files) throw new UsageError(`"${old}" is neither a folder nor a revision of the story's Git repository.`);
  if (Object.keys(files).length === 0) {
    throw new UsageError(
      `${paths.join(', ')} had no story file at ${old}. If the story has moved, give a folder that holds the release.`,
    );
  }
  return { files, label: `${old}:` };
}
