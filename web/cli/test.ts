import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { structuredPatch } from 'diff';
import { createWorkbench } from 'palaver/tools';
import { counted } from '../tools/text.js';
import { exitCodes, explain, UsageError } from './errors.js';
import { filesBelow, withSlashes } from './folders.js';
import { Playthrough } from './playthrough.js';
import { readStory } from './story-files.js';
import { paint, print, printJson, type Style } from './terminal.js';
import { isTranscript, readTranscript, transcriptLines, writeTranscript } from './transcript.js';

interface Result {
  file: string;
  outcome: 'passed' | 'failed' | 'updated';
  /** Why it could not be played to its end. */
  problem: string | null;
  /** From the transcript to the story as it plays now, as a unified diff. */
  difference: string[];
}

function differenceOf(recorded: string[], played: string[]): string[] {
  const [before = '', after = ''] = [recorded, played].map((lines) => lines.map((line) => `${line}\n`).join(''));
  const { hunks } = structuredPatch('', '', before, after, '', '', { context: 2 });
  return hunks.flatMap(({ lines }, index) => (index > 0 ? ['…', ...lines] : lines));
}

async function replay(file: string, update: boolean): Promise<Result> {
  const result: Result = { file, outcome: 'failed', problem: null, difference: [] };
  try {
    const { script, lines } = readTranscript(file);
    const workbench = await createWorkbench({ seed: script.seed });
    let playthrough: Playthrough | undefined;
    try {
      workbench.load(readStory(workbench, script.paths).files);
      playthrough = new Playthrough(workbench, script);
      playthrough.playOut();
    } finally {
      if (playthrough) result.difference = differenceOf(lines, transcriptLines(playthrough.entries));
      workbench.dispose();
    }
    if (playthrough.failed) return { ...result, problem: 'The story ran into an error.' };
    if (result.difference.length === 0) return { ...result, outcome: 'passed' };
    if (!update) return result;
    writeTranscript(file, script, playthrough.entries);
    return { ...result, outcome: 'updated' };
  } catch (thrown) {
    return { ...result, problem: explain(thrown).message };
  }
}

const colours: Record<string, Style> = { passed: 'green', updated: 'yellow', failed: 'red', '+': 'green', '-': 'red' };

function printResult({ file, outcome, problem, difference }: Result): void {
  print(`${paint(outcome, 'bold', colours[outcome] ?? 'dim')} ${paint(file)}`);
  for (const line of difference) print(paint(`  ${line.charAt(0)} ${line.slice(1)}`, colours[line.charAt(0)] ?? 'dim'));
  for (const line of problem?.split('\n') ?? []) print(`  ${paint(line)}`);
}

async function test(paths: string[], { json, update = false }: { json?: boolean; update?: boolean }): Promise<void> {
  const found = paths.flatMap((path) =>
    statSync(path).isDirectory() ? [...filesBelow(path)].filter(isTranscript) : path,
  );
  if (found.length === 0) {
    throw new UsageError(`There is no transcript in ${paths.join(', ')}. Make one with palaver play --record.`);
  }
  const results: Result[] = [];
  for (const file of new Set(found.map(withSlashes))) {
    const result = await replay(file, update);
    results.push(result);
    if (result.outcome === 'failed') process.exitCode = exitCodes.faultyStory;
    if (!json) printResult(result);
  }
  const failed = results.filter(({ outcome }) => outcome === 'failed');
  if (json) return printJson({ failed: failed.length, results });
  print('', paint(`${counted(results.length, 'transcript')}, ${failed.length} failed.`, 'bold'));
  if (failed.some(({ problem }) => !problem)) print('- was recorded, + plays now. If that is right, use --update.');
}

export function addTest(program: Command): void {
  program
    .command('test')
    .description('replay transcripts, and show what has changed')
    .argument('<transcripts...>', 'files from play --record, or folders of them')
    .option('--update', 'rewrite the transcripts that differ')
    .action((paths: string[], _options: unknown, command: Command) => test(paths, command.optsWithGlobals()));
}
