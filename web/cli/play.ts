import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { createWorkbench, PalaverError } from 'palaver/tools';
import { entryText } from './entry-text.js';
import { exitCodes, explain } from './errors.js';
import { printFindings } from './findings.js';
import { playInteractively } from './interactive.js';
import { playCommand, scriptOf, withScriptArguments } from './play-command.js';
import { Playthrough } from './playthrough.js';
import { readStory } from './story-files.js';
import { paint, print, printJson } from './terminal.js';
import { checkRecordable, writeTranscript } from './transcript.js';

async function play(command: Command): Promise<void> {
  const { json, record, choose } = command.optsWithGlobals<{ json?: boolean; record?: string; choose?: number[] }>();
  const script = scriptOf(command, randomInt(1_000_000));
  if (record !== undefined) checkRecordable(record);
  const workbench = await createWorkbench({ seed: script.seed });
  const story = readStory(workbench, script.paths);
  try {
    workbench.load(story.files);
  } catch (thrown) {
    if (!(thrown instanceof PalaverError)) throw thrown;
    process.exitCode = exitCodes.faultyStory;
    const findings = thrown.diagnostics.filter(({ severity }) => severity === 'error');
    if (json) return printJson({ error: { code: thrown.code, message: thrown.message }, findings });
    printFindings(findings, story);
    return print(paint('The story did not load.', 'bold', 'red'));
  }

  const playthrough = new Playthrough(workbench, script);
  const { entries, walk } = playthrough;
  const isInteractive = process.stdin.isTTY && process.stdout.isTTY && !choose && !json;
  try {
    if (isInteractive) await playInteractively(playthrough);
    else playthrough.playOut();
  } catch (thrown) {
    if (!json) throw thrown;
    const { exitCode, ...error } = explain(thrown);
    process.exitCode = exitCode;
    return printJson({ error, entries });
  } finally {
    if (playthrough.failed) process.exitCode ??= exitCodes.faultyStory;
    // What led up to a wrong choice is shown before the error.
    if (!isInteractive && !json) for (const entry of entries) print(...entryText(entry, paint));
  }

  const played = { ...script, ...walk.played };
  if (record !== undefined) writeTranscript(record, played, entries);
  if (json) printJson({ command: playCommand(played), seed: script.seed, entries });
  else if (isInteractive) print('', paint(`To play this again: ${playCommand(played)}`, 'dim'));
}

export function addPlay(program: Command): void {
  const command = withScriptArguments(program.command('play'))
    .description('play a story in the terminal')
    .option('--record <file>', 'write a transcript, for palaver test to replay')
    .action((): Promise<void> => play(command));
}
