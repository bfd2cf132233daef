import { constants, copyFileSync, lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { UsageError } from './errors.js';
import { withSlashes } from './folders.js';
import { shellPath } from './shell-words.js';
import { paint, print, printJson } from './terminal.js';

/** Each file, and where it is in the package. */
const sources = {
  'index.html': 'starter/index.html',
  'story.json': 'starter/story.json',
  'palaver.js': 'palaver.js',
  'speech.schema.json': 'speech.schema.json',
};

function init(folder: string, { json }: { json?: boolean }): void {
  const copies = Object.entries(sources).map(([name, source]) => ({ source, path: withSlashes(join(folder, name)) }));
  const files = copies.map(({ path }) => path);
  const taken = files.filter((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken.length > 0) {
    throw new UsageError(`Nothing was written, as that would overwrite ${taken.join(', ')}. Name another folder.`);
  }
  mkdirSync(join(folder), { recursive: true });
  for (const { source, path } of copies) copyFileSync(new URL(source, import.meta.url), path, constants.COPYFILE_EXCL);
  if (json) {
    printJson({ files });
    return;
  }
  const word = shellPath(withSlashes(join(folder)));
  print(...files.map((path) => `${paint('wrote', 'green')} ${paint(path)}`), '', 'Edit story.json, and then:');
  print(`  Play it here:   ${paint(`palaver play ${word}`, 'cyan')}`);
  print(`  Find mistakes:  ${paint(`palaver check ${word}`, 'cyan')}`);
  print(`  See the page:   serve the folder over HTTP, as with ${paint(`npx serve ${word}`, 'cyan')}`);
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a small page and story to start from')
    .argument('[folder]', 'where to write them', '.')
    .action((folder: string, _options: unknown, command: Command) => init(folder, command.optsWithGlobals()));
}
