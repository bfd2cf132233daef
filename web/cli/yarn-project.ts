import { existsSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { type ParseError, parse as parseJson } from 'jsonc-parser';
import picomatch from 'picomatch';
import { isStoryName } from '../tools/file-rules.js';
import { UsageError } from './errors.js';
import { filesBelow, withSlashes } from './folders.js';

/** What a `.yarnproject` file names. Its paths begin as the file's own does. */
export interface YarnProject {
  folder: string;
  /** The folders below which its scripts may be. */
  roots: string[];
  /** Whether a file is one of its scripts. It need not exist. */
  hasScript(path: string): boolean;
  definitions: string[];
  /** The string tables of its other languages. */
  tables: { language: string; path: string }[];
}

const listOf = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string');

function parse(path: string): Record<string, unknown> {
  const text = new TextDecoder().decode(readFileSync(path));
  const errors: ParseError[] = [];
  const project = parseJson(text, errors, { allowTrailingComma: true });
  if (errors[0])
    throw new UsageError(`${path}:${text.slice(0, errors[0].offset).split('\n').length}: This is not valid JSON.`);
  return Object(project);
}

/** The nearest folder above that is under version control, which is what a writer's editor has open. */
function workspaceOf(folder: string): string {
  for (let above = resolve(folder); above !== dirname(above); above = dirname(above))
    if (existsSync(join(above, '.git'))) return above;
  return folder;
}

export function readYarnProject(path: string): YarnProject {
  const folder = dirname(path);
  const { sourceFiles = '**/*.yarn', excludeFiles, definitions, localisation, baseLanguage } = parse(path);
  const locate = (given: string): string => {
    // biome-ignore lint/suspicious/noTemplateCurlyInString: It is Yarn Spinner's placeholder.
    const named = given.replaceAll('\\', '/').replace('${workspaceRoot}', () => workspaceOf(folder));
    return withSlashes(isAbsolute(named) ? named : join(folder, named));
  };
  // In Yarn Spinner's patterns only the asterisk is special, and capitals do not count.
  const matcher = (patterns: string[]) => {
    const globs = patterns.map((pattern) =>
      withSlashes(resolve(locate(pattern.replace(/\/$/, '/**').replace(/\*\*(?=[^/])/, '**/*')))).replace(
        /[^\w\s/*.-]/gu,
        (c) => (c < '\x80' ? `\\${c}` : c),
      ),
    );
    const isMatch = picomatch(globs, { nocase: true, dot: true });
    return (file: string) => isMatch(withSlashes(resolve(file)));
  };
  const rootsOf = (patterns: string[]) => [
    ...new Set(patterns.map((pattern) => dirname(locate(pattern.replace(/\*.*|(?<=\/)$/, '*'))))),
  ];
  const find = (patterns: string[]) =>
    rootsOf(patterns)
      .flatMap((root) => (existsSync(root) ? [...filesBelow(root)] : []))
      .filter(matcher(patterns));

  const isSource = matcher(listOf(sourceFiles));
  const isExcluded = matcher(listOf(excludeFiles).flatMap((pattern) => [pattern, `${pattern.replace(/\/$/, '')}/**`]));
  return {
    folder,
    roots: rootsOf(listOf(sourceFiles)),
    hasScript: (file) => /\.yarn$/i.test(file) && isSource(file) && !isExcluded(file),
    definitions: listOf(definitions).flatMap((name) =>
      name.includes('*') ? find([name]) : name ? [locate(name)] : [],
    ),
    tables: Object.entries(Object(localisation) as Record<string, { strings?: unknown } | null>)
      .filter(([language]) => language !== baseLanguage)
      .flatMap(([language, files]) =>
        listOf(files?.strings)
          .filter(Boolean)
          .map((name) => ({ language, path: locate(name) })),
      ),
  };
}

/** The project file, its definitions and its scripts. */
export function filesOfProject(path: string): string[] {
  const { roots, hasScript, definitions } = readYarnProject(path);
  const scripts = roots.flatMap((root) => (existsSync(root) ? [...filesBelow(root)] : [])).filter(hasScript);
  if (scripts.length === 0) throw new UsageError(`No Yarn script matches the "sourceFiles" of ${path}.`);

  // A game's build may write its definitions, so they need not be there yet.
  return [path, ...definitions.filter(existsSync), ...scripts];
}

/** Palaver's own files, such as characters and translations, belong to a project if they are beside its file. */
export const isBesideProject = (project: string, path: string): boolean =>
  isStoryName(path) && !/\.yarn$/i.test(path) && resolve(dirname(path)) === resolve(dirname(project));
