#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addCheck } from './check.js';
import { addEdit } from './edit.js';
import { exitCodes, explain } from './errors.js';
import { addInit } from './init.js';
import { addPlay } from './play.js';
import { addStrings } from './strings.js';
import { addTag } from './tag.js';
import { printable, printError, printJson } from './terminal.js';
import { addTest } from './test.js';

const commands = [addInit, addPlay, addCheck, addTest, addTag, addStrings, addEdit];

const program = new Command('palaver')
  .description("The writer's tools for Palaver stories.")
  .version(version, '-V, --version', 'print the version')
  .option('--json', 'print the result as JSON')
  .helpOption('-h, --help', 'print this help')
  .helpCommand('help [command]', "print a command's help")
  .addHelpText('after', '\nExit codes: 0 when all is well, 1 for a faulty story, 2 for wrong usage.')
  .configureHelp({ showGlobalOptions: true })
  // Wrong usage is reported below, where what the user typed is made printable.
  .configureOutput({ outputError: () => {} })
  .exitOverride();
for (const add of commands) add(program);

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has seen enough, as with `palaver check | head`.
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
}

try {
  await program.parseAsync();
} catch (thrown) {
  const isHelp = thrown instanceof CommanderError && /^commander\.(help|version)/.test(thrown.code);
  if (isHelp) {
    process.exitCode = thrown.exitCode === 0 ? 0 : exitCodes.wrongUsage;
  } else {
    const { code, message, exitCode } = explain(thrown);
    process.exitCode = exitCode;
    if (program.opts().json) printJson({ error: { code, message } });
    else printError(`palaver: ${printable(message)}`);
  }
}
