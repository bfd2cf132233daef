import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { createWorkbench, PalaverError, type Workbench } from 'palaver/tools';
import { writeAtomically } from './atomic-write.js';
import { UsageError } from './errors.js';
import { blankPo, updatePo } from './po-file.js';
import { readStory } from './story-files.js';
import { paint, print, printJson } from './terminal.js';

const isPo = (path: string): boolean => /\.po$/i.test(path);

/** A new file's name ends in its language, as in `de.po` or `act1.pt_BR.po`. */
function languageIn(path: string): string {
  const tag = basename(path).match(/(?:^|\.)([a-z]{2,3}(?:[-_][a-z\d]{2,8})*)\.po$/i)?.[1];
  if (tag) return tag;
  throw new UsageError(`${path} is new, so name it after its language, as in de.po or story.pt-BR.po.`);
}

function refusal(reason: string): PalaverError {
  return new PalaverError('load-failed', `Nothing was written, as a PO file cannot be read. ${reason}`);
}

function prepare(workbench: Workbench, file: string, bytes: Uint8Array) {
  const before = new TextDecoder().decode(bytes);
  try {
    const { text, tally } = updatePo(workbench, before);
    return { file, text, tally };
  } catch (thrown) {
    if (thrown instanceof SyntaxError || thrown instanceof RangeError) throw refusal(`${file}: ${thrown.message}`);
    throw thrown;
  }
}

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
  if (targets.length === 0) throw new UsageError(`Name a PO file to write, as in: palaver strings ${paths[0]} de.po`);
  if (targets.length === Object.keys(files).length) throw new UsageError("Name the story's files as well.");

  const fault = workbench.load(files).find(({ code }) => code === 'invalid-po' || code === 'po-language');
  if (fault) throw refusal(`${fault.file}:${fault.line}:${fault.column}: ${fault.message}`);
  // Every file is worked out before any is written.
  const results = targets
    .map(([file, bytes]) => prepare(workbench, file, bytes))
    .map(({ file, text, tally }) => {
      const changed = !existsSync(file) || readFileSync(file, 'utf8') !== text;
      if (changed) writeAtomically(file, text);
      return { file, changed, ...tally };
    });
  if (json) return printJson({ files: results });
  for (const { file, changed, ...tally } of results) {
    const counts = Object.entries(tally).map(([name, count]) => `${count.toLocaleString('en')} ${name}`);
    print(`${paint(file, 'bold')} ${changed ? 'was written' : 'is up to date'}: ${counts.join(', ')}.`);
  }
}

export function addStrings(program: Command): void {
  program
    .command('strings')
    .description('write or update PO files for translators')
    .argument('<files...>', 'the whole story and its PO files, or folders of them; a new one, such as de.po, is made')
    .action((paths: string[], _options: unknown, command: Command) => strings(paths, command.optsWithGlobals()));
}
