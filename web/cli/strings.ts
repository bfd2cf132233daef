import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Command } from 'commander';
import { createWorkbench, PalaverError } from 'palaver/tools';
import { isProjectName } from '../tools/file-rules.js';
import { counted } from '../tools/text.js';
import { writeAtomically } from './atomic-write.js';
import { exitCodes, UsageError } from './errors.js';
import { printFindings } from './findings.js';
import { withSlashes } from './folders.js';
import { blankPo, foldedLanguage, PoFile, updatePoFiles } from './po-file.js';
import { readStory } from './story-files.js';
import { paint, print, printJson } from './terminal.js';
import { readYarnProject } from './yarn-project.js';
import { readTable } from './yarn-strings.js';

const isPo = (path: string): boolean => /\.po$/i.test(path);

/** A new file's name ends in its language, as in `de.po` or `act1.pt_BR.po`. */
function languageIn(path: string): string {
  const tag = basename(path).match(/(?:^|\.)([a-z]{2,3}(?:[-_@][a-z\d]{2,8})*)\.po$/i)?.[1];
  if (tag) return tag;
  throw new UsageError(`${path} is new, so name it after its language, as in de.po or story.pt-BR.po.`);
}

function refusal(reason: string): PalaverError {
  return new PalaverError('load-failed', `Nothing was written, as a PO file cannot be read. ${reason}`);
}

function parse(name: string, bytes: Uint8Array): PoFile {
  try {
    return new PoFile(name, new TextDecoder().decode(bytes));
  } catch (thrown) {
    if (thrown instanceof SyntaxError || thrown instanceof RangeError) throw refusal(`${name}: ${thrown.message}`);
    throw thrown;
  }
}

/** The string tables of the Yarn projects among the paths, each with the name for a new PO file. */
const tablesOf = (paths: string[]) =>
  paths
    .filter(isProjectName)
    .map(readYarnProject)
    .flatMap(({ folder, tables }) =>
      tables.map((table) => ({ ...table, target: withSlashes(join(folder, `${basename(table.language)}.po`)) })),
    );

async function strings(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const workbench = await createWorkbench();
  const isNew = (path: string): boolean => isPo(path) && !statSync(path, { throwIfNoEntry: false })?.size;
  const { files } = readStory(
    workbench,
    paths.filter((path) => !isNew(path)),
  );
  for (const path of [...paths, ...Object.keys(files)].filter(isNew)) {
    files[path] = Buffer.from(blankPo(languageIn(path)));
  }
  const targets = Object.entries(files).filter(([name]) => isPo(name));
  const tables = tablesOf(paths);
  if (targets.length + tables.length === 0)
    throw new UsageError(`Name a PO file to write, as in: palaver strings ${paths[0]} de.po`);
  if (targets.length === Object.keys(files).length) throw new UsageError("Name the story's files as well.");

  const problems = workbench.loadAsFarAsItGoes(files);
  const fault = problems.find(({ code }) => code === 'invalid-po' || code === 'po-language');
  if (fault) throw refusal(`${fault.file}:${fault.line}:${fault.column}: ${fault.message}`);
  const poFiles = targets.map(([name, bytes]) => parse(name, bytes));
  for (const { language, target } of tables) {
    if (poFiles.some((file) => foldedLanguage(file.language) === foldedLanguage(language))) continue;
    if (existsSync(target) && !isNew(target))
      throw new UsageError(`${target} is for another language than ${language}. Rename it.`);
    poFiles.push(new PoFile(target, blankPo(language)));
  }
  const imports = tables.map(({ language, path }) => ({ language, path, ...readTable(workbench, path) }));
  // Every file is worked out before any is written.
  const results = [...new Set(poFiles.map(({ language }) => foldedLanguage(language)))]
    .flatMap((tag) => {
      const isOwn = ({ language }: { language: string }) => foldedLanguage(language) === tag;
      return updatePoFiles(
        workbench,
        poFiles.filter(isOwn),
        new Map(imports.filter(isOwn).flatMap(({ strings }) => [...strings])),
      );
    })
    .map(({ file, text, tally }) => {
      const changed = !existsSync(file) || readFileSync(file, 'utf8') !== text;
      if (changed) writeAtomically(file, text);
      return { file, changed, ...tally };
    });

  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) process.exitCode = exitCodes.faultyStory;
  const imported = imports.map(({ path, unmatched }) => ({ file: path, unmatched }));
  if (json)
    return printJson({
      files: results,
      ...(imported.length > 0 && { imported }),
      ...(errors.length > 0 && { findings: errors }),
    });
  printFindings(errors, { files, skipped: [] });
  for (const { file, unmatched } of imported) {
    if (unmatched > 0)
      print(paint(`${file} has ${counted(unmatched, 'row')} whose id is no line's #line: tag.`, 'yellow'));
  }
  for (const { file, changed, ...tally } of results) {
    const counts = Object.entries(tally).map(([name, count]) => `${count.toLocaleString('en')} ${name}`);
    print(`${paint(file, 'bold')} ${changed ? 'was written' : 'is up to date'}: ${counts.join(', ')}.`);
  }
  if (errors.length > 0)
    print(paint('Lines with errors were left out. Any entries that they had are kept.', 'bold', 'red'));
}

export function addStrings(program: Command): void {
  program
    .command('strings')
    .description('write or update PO files for translators')
    .argument('<files...>', 'the whole story and its PO files, or folders of them; a new one, such as de.po, is made')
    .action((paths: string[], _options: unknown, command: Command) => strings(paths, command.optsWithGlobals()));
}
