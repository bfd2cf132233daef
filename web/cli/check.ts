import type { Command } from 'commander';
import { createWorkbench, type Playtest } from 'palaver/tools';
import { counted } from '../tools/text.js';
import { wholeNumber } from './arguments.js';
import { exitCodes } from './errors.js';
import { printFindings, type ShownFinding } from './findings.js';
import { missingFiles } from './missing-files.js';
import { checkPatch, type PatchFindings } from './patch-check.js';
import { playCommand } from './play-command.js';
import { readReleased } from './released-story.js';
import { readStory } from './story-files.js';
import { paint, print, printable, printJson, withProgress } from './terminal.js';

interface Options {
  playtest: boolean;
  moves?: number;
  memory?: number;
  seed: number;
  root?: string;
  since?: string;
  json?: boolean;
}

function describePlaytest({ coverage, states, randomTurns, lines, linesReached }: Playtest): string[] {
  const searched = counted(states, 'state');
  const ranOut = (what: string, option: string) =>
    `The playtest ran out of ${what} after ${searched}, then played ${counted(randomTurns, 'turn')} at random. ` +
    `It may have missed faults: raise ${option} to search further.`;
  const verdicts = {
    complete: `The playtest covered everything: ${searched}.`,
    approximate: `The playtest searched ${searched}, but had to sample dice or guess what the game gives, so it may have missed faults.`,
    'out-of-moves': ranOut('moves', '--moves'),
    'out-of-memory': ranOut('memory', '--memory'),
  };
  const share = lines === 0 ? 100 : Math.floor((100 * linesReached) / lines);
  const reached = `${linesReached.toLocaleString('en')} of ${lines.toLocaleString('en')}`;
  return [verdicts[coverage], `It reached ${reached} lines and responses (${share}%).`];
}

function describePatch(patch: PatchFindings | null, since: string): string {
  if (!patch) return `Saves from ${since} will be checked once these errors are fixed.`;
  if (patch.findings.length === 0) return `Saves from ${since} lose nothing and repeat nothing.`;
  return `${counted(patch.findings.length, 'finding')} would affect saves from ${since}.`;
}

function describeSkipped(skipped: string[]): string {
  const more = skipped.length > 5 ? ` and ${skipped.length - 5} more` : '';
  return paint(`Left out as not part of a story: ${skipped.slice(0, 5).join(', ')}${more}.`, 'dim');
}

async function check(paths: string[], { playtest, moves, memory, seed, root, since, json }: Options): Promise<void> {
  const workbench = await createWorkbench();
  const story = readStory(workbench, paths);
  const released = since === undefined ? null : readReleased(workbench, since, paths);
  const report = withProgress('Playtesting, budget spent:', (onProgress) =>
    workbench.check(story.files, { moves: playtest ? moves : 0, megabytes: memory, seed, onProgress }),
  );
  const files = Object.keys(story.files);
  const patch = released && report.loaded ? checkPatch(workbench, story, released) : null;
  const order = [...files, ...Object.keys(patch?.files ?? {})];
  const findings = [...report.findings, ...missingFiles(report.files, root), ...(patch?.findings ?? [])]
    .map((finding): ShownFinding => {
      const { replay } = finding;
      return replay ? { ...finding, command: playCommand({ ...replay, paths, seed, settings: [] }) } : finding;
    })
    .sort((a, b) => order.indexOf(a.file) - order.indexOf(b.file) || a.line - b.line || a.column - b.column);
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const warnings = findings.length - errors;
  if (errors > 0) process.exitCode = exitCodes.faultyStory;
  if (json) return printJson({ files, skipped: story.skipped, errors, warnings, findings, playtest: report.playtest });

  printFindings(findings, { ...story, files: { ...patch?.files, ...story.files } });
  if (story.skipped.length > 0) print(describeSkipped(story.skipped));
  if (report.playtest) print(...describePlaytest(report.playtest));
  else print(playtest ? 'The playtest will run once these errors are fixed.' : 'The playtest was left out.');
  if (released) print(describePatch(patch, printable(since ?? '')));
  const total = findings.length > 0 ? `${counted(errors, 'error')} and ${counted(warnings, 'warning')}` : 'No problems';
  const colour = errors > 0 ? 'red' : warnings > 0 ? 'yellow' : 'green';
  print(paint(`${total} in ${counted(files.length, 'file')}.`, 'bold', colour));
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('find mistakes in a story, and playtest it')
    .argument('<files...>', 'story files, or folders of them')
    .option('--since <old>', "also list what players' saves from a release would lose: a folder, or a Git revision")
    .option('--no-playtest', 'leave the playtest out')
    .option('--moves <n>', "the playtest's budget of moves; raise it to search further", wholeNumber(1, 1e9))
    .option('--memory <megabytes>', 'the most memory that its search may take', wholeNumber(1, 2048))
    .option('--seed <n>', 'the seed for random play, once the budget is spent', wholeNumber(0), 1)
    .option('--root <folder>', 'where to look for images and sounds whose address starts with /')
    .action((paths: string[], _options: unknown, command: Command) => check(paths, command.optsWithGlobals()));
}
