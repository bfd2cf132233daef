import type { Playtest } from 'palaver/tools';
import { counted, describeUndecided, openPlaces } from '../tools/text.js';
import { printSteps } from './findings.js';
import { paint, print, printable } from './terminal.js';

const advice = {
  'out-of-moves': 'The playtest ran out of moves. Raise --moves to decide more.',
  'out-of-memory': 'The playtest ran out of memory. Raise --memory to decide more.',
  approximate: 'More budget would not help. Listing the game\'s "starts" and values under "host" may.',
};

/** Prints what is undecided, by place, and how many lines have each verdict. */
export function printVerdicts(playtest: Playtest): void {
  const { coverage, lines, linesReached, undecided } = playtest;
  const open = openPlaces(playtest);
  for (const place of open) {
    const { file, line, column } = place;
    print(
      `${paint(`${file}:${line}:${column}:`, 'bold')} ${paint('undecided:', 'bold', 'yellow')} ${printable(describeUndecided(place))}`,
    );
  }
  if (open.length > 0) print('');
  const undecidedLines = undecided.filter(({ kind }) => kind === 'line').length;
  const [reached, unreachable, unknown] = [linesReached, lines - linesReached - undecidedLines, undecidedLines].map(
    (count) => count.toLocaleString('en'),
  );
  print(`Lines and responses: ${reached} reached, ${unreachable} unreachable, ${unknown} undecided.`);
  if (coverage === 'complete') print('The playtest decided everything.');
  else print(open.length > 0 ? advice[coverage] : `${counted(undecided.length, 'undecided place')} silenced.`);
}

/** Prints the verdict on the line that was asked about. */
export function printAsked(asked: NonNullable<Playtest['asked']>, command: string | undefined): void {
  print(`${paint(`${asked.file}:${asked.line}:${asked.column}:`, 'bold')} ${asked.verdict}: ${printable(asked.text)}`);
  printSteps(asked.replay, command);
  print('');
}
