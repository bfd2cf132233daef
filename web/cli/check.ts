import { resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { createWorkbench, type Replay } from 'palaver/tools';
import { isProjectName } from '../tools/file-rules.js';
import { counted, undecidedAsFindings } from '../tools/text.js';
import { wholeNumber } from './arguments.js';
import { writeAtomically } from './atomic-write.js';
import { exitCodes, UsageError } from './errors.js';
import { printFindings, type ShownFinding } from './findings.js';
import { missingFiles } from './missing-files.js';
import { checkPatch, type PatchFindings } from './patch-check.js';
import { playCommand } from './play-command.js';
import { checkProject } from './project-check.js';
import { readReleased } from './released-story.js';
import { sarifOf } from './sarif.js';
import { readStory } from './story-files.js';
import { paint, print, printable, printJson, withProgress } from './terminal.js';
import { printAsked, printVerdicts } from './verdicts.js';

interface Place {
  file: string;
  line: number;
  column: number;
}

interface Options {
  playtest: boolean;
  moves?: number;
  memory?: number;
  seed: number;
  root?: string;
  since?: string;
  json?: boolean;
  strict?: boolean;
  sarif?: string;
  line?: Place;
}

function parsePlace(text: string): Place {
  const [, file, line, column = 1] = /^(.+?):(\d+)(?::(\d+))?$/.exec(text) ?? [];
  if (!file) throw new InvalidArgumentError('It should be a file and a line, as in inn.yarn:12.');
  return { file, line: Number(line), column: Number(column) };
}

/** If its own name were left out, the option would take a story file's, and write over that. */
function sarifName(name: string): string {
  if (/\.sarif(\.json)?$/i.test(name)) return name;
  throw new InvalidArgumentError('Its name should end in .sarif.');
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

async function check(paths: string[], options: Options, version: string | undefined): Promise<void> {
  const { playtest, moves, memory, seed, root, since, json, strict, sarif, line } = options;
  const workbench = await createWorkbench();
  const story = readStory(workbench, paths);
  const released = since === undefined ? null : readReleased(workbench, since, paths);
  const files = Object.keys(story.files);
  const ask = line && { ...line, file: files.find((file) => resolve(file) === resolve(line.file)) ?? line.file };
  const report = withProgress('Playtesting, budget spent:', (onProgress) =>
    workbench.check(story.files, { moves: playtest ? moves : 0, megabytes: memory, seed, onProgress, ask }),
  );
  if (line && report.playtest && !report.playtest.asked)
    throw new UsageError(`No line or response of the story stands at ${printable(line.file)}:${line.line}.`);
  const commandFor = (replay: Replay) => playCommand({ ...replay, paths, seed, settings: [] });
  const patch = released && report.loaded ? checkPatch(workbench, story, released) : null;
  const order = [...files, ...Object.keys(patch?.files ?? {})];
  const findings = [
    ...report.findings,
    ...missingFiles(report.files, root),
    ...paths.filter(isProjectName).flatMap((path) => checkProject(path, story)),
    ...(patch?.findings ?? []),
  ]
    .map((finding): ShownFinding => {
      const { replay } = finding;
      return replay ? { ...finding, command: commandFor(replay) } : finding;
    })
    .sort((a, b) => order.indexOf(a.file) - order.indexOf(b.file) || a.line - b.line || a.column - b.column);
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const warnings = findings.length - errors;
  const undecided = undecidedAsFindings(report.playtest);
  const isClean = findings.length === 0 && undecided.length === 0;
  if (errors > 0 || (strict && !isClean)) process.exitCode = exitCodes.faultyStory;
  if (sarif !== undefined)
    writeAtomically(sarif, `${JSON.stringify(sarifOf([...findings, ...undecided], version), null, 2)}\n`);
  if (json) return printJson({ files, skipped: story.skipped, errors, warnings, findings, playtest: report.playtest });

  printFindings(findings, { ...story, files: { ...patch?.files, ...story.files } });
  if (story.skipped.length > 0) print(describeSkipped(story.skipped));
  const asked = report.playtest?.asked;
  if (asked) printAsked(asked, asked.replay && commandFor(asked.replay));
  if (report.playtest) printVerdicts(report.playtest);
  else
    print(playtest ? 'The playtest will give its verdicts once these errors are fixed.' : 'The playtest was left out.');
  if (released) print(describePatch(patch, printable(since ?? '')));
  const counts = [counted(errors, 'error'), counted(warnings, 'warning')];
  if (undecided.length > 0) counts.push(counted(undecided.length, 'undecided place'));
  const total = isClean ? 'No problems' : new Intl.ListFormat('en-GB').format(counts);
  const colour = errors > 0 ? 'red' : isClean ? 'green' : 'yellow';
  print(paint(`${total} in ${counted(files.length, 'file')}.`, 'bold', colour));
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('find mistakes in a story, and playtest it')
    .argument('<files...>', 'story files, folders of them, or a .yarnproject')
    .option('--since <old>', "also list what players' saves from a release would lose: a folder, or a Git revision")
    .option('--strict', 'also fail on warnings, and on anything that is undecided')
    .option('--sarif <file>', 'also write the findings to a file as SARIF', sarifName)
    .option('--line <file:line>', 'also give the verdict on one line, with the steps to it', parsePlace)
    .option('--no-playtest', 'leave the playtest out')
    .option('--moves <n>', "the playtest's budget of moves; raise it to decide more", wholeNumber(1, 1e9))
    .option('--memory <megabytes>', 'the most memory that its search may take', wholeNumber(1, 2048))
    .option('--seed <n>', "the seed for the playtest's guesses at which way to go", wholeNumber(0), 1)
    .option('--root <folder>', 'where to look for images and sounds whose address starts with /')
    .action((paths: string[], _options: unknown, command: Command) =>
      check(paths, command.optsWithGlobals(), program.version()),
    );
}
