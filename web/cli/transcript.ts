import { closeSync, openSync, readFileSync, readSync, statSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { Command } from 'commander';
import { split } from 'shlex';
import { entryText } from './entry-text.js';
import { UsageError } from './errors.js';
import { withSlashes } from './folders.js';
import { playCommand, type Script, scriptOf, withScriptArguments } from './play-command.js';
import type { Entry } from './playthrough.js';
import { printable } from './terminal.js';

// A transcript is the command that plays it, with paths that start from its own folder, and then what was shown.
const opening = '$ palaver play ';

/** Editors add and strip blank space unasked, so it counts for nothing at the end of a line, or as a line. */
const significantLines = (text: string): string[] =>
  text
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .filter(Boolean);

function bodyOf(entries: Entry[]): string {
  // An error's place would change with every edit above it.
  const placeless = entries.map((entry) => (entry.type === 'error' ? { ...entry, file: undefined } : entry));
  return placeless.flatMap((entry) => entryText(entry, printable)).join('\n');
}

export const transcriptLines = (entries: Entry[]): string[] => significantLines(bodyOf(entries));

export function isTranscript(path: string): boolean {
  const start = Buffer.alloc(64);
  const file = openSync(path, 'r');
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return new TextDecoder().decode(start).trimStart().startsWith(opening);
}

/** Asked before the play, so that neither another file nor the play itself is lost. */
export function checkRecordable(path: string): void {
  statSync(dirname(path));
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && (stats.isDirectory() || (stats.size > 0 && !isTranscript(path)))) {
    throw new UsageError(`${path} exists and is not a transcript. Record to another name.`);
  }
}

export function writeTranscript(path: string, script: Script, entries: Entry[]): void {
  const paths = script.paths.map((story) => withSlashes(relative(dirname(path), story)) || '.');
  writeFileSync(path, `$ ${playCommand({ ...script, paths })}\n\n${bodyOf(entries)}\n`);
}

function splitCommand(line: string): string[] {
  try {
    return split(line);
  } catch {
    throw new UsageError('A quotation mark in its first line is not closed.');
  }
}

export function readTranscript(path: string): { script: Script; lines: string[] } {
  if (!isTranscript(path)) throw new UsageError(`A transcript is UTF-8 text that starts with "${opening.trim()}".`);
  const [first = '', ...lines] = significantLines(new TextDecoder().decode(readFileSync(path)));
  const command = withScriptArguments(new Command())
    .helpOption(false)
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .parse(splitCommand(first.trimStart().slice(opening.length)), { from: 'user' });
  const script = scriptOf(command, 1);
  const paths = script.paths.map((story) => (isAbsolute(story) ? story : join(dirname(path), story)));
  return { script: { ...script, paths }, lines };
}
