import type { Finding, Replay, StoryLine } from 'palaver/tools';
import { excerpt } from './excerpt.js';
import type { Story } from './story-files.js';
import { paint, print, printable } from './terminal.js';

/** A finding, with the `play` command that leads to it if there is one. */
export type ShownFinding = Finding & { command?: string };

const widest = 160;
const mostCutOff = 20;

function sourceLines(line: string, { line: number, column, severity }: Finding): string[] {
  const gutter = ` ${number} | `;
  const width = Math.max(30, Math.min(process.stdout.columns || 100, widest) - gutter.length);
  const { text, indent } = excerpt(line, column, width);
  const caret = paint('^', 'bold', severity === 'error' ? 'red' : 'yellow');
  return [paint(gutter, 'dim') + text, paint('| '.padStart(gutter.length), 'dim') + ' '.repeat(indent) + caret];
}

export function printSteps(replay: Replay | undefined, command: string | undefined): void {
  if (replay) print('  To get there:');
  for (const [index, step] of replay?.steps.entries() ?? []) print(`    ${index + 1}. ${printable(step)}`);
  if (command) print(`  ${paint(command, 'cyan')}`);
}

function printCutOff(lines: StoryLine[]): void {
  if (lines.length < 2) return;
  print(`  This cuts off ${lines.length.toLocaleString('en')} lines:`);
  for (const { file, line, text } of lines.slice(0, mostCutOff))
    print(`    ${paint(`${file}:${line}:`, 'dim')} ${printable(text)}`);
  if (lines.length > mostCutOff)
    print(`    and ${(lines.length - mostCutOff).toLocaleString('en')} more, which --json lists`);
}

/** Prints each finding with its place, its source line and the way there. */
export function printFindings(findings: ShownFinding[], { files }: Story): void {
  const linesByFile = new Map<string, string[]>();
  for (const finding of findings) {
    const { severity, code, file, line, column, message, replay, command } = finding;
    const label = paint(`${severity}:`, 'bold', severity === 'error' ? 'red' : 'yellow');
    print(`${paint(`${file}:${line}:${column}:`, 'bold')} ${label} ${printable(message)} ${paint(`[${code}]`, 'dim')}`);
    if (!linesByFile.has(file)) linesByFile.set(file, new TextDecoder().decode(files[file]).split(/\r\n?|\n/));
    const source = linesByFile.get(file)?.[line - 1];
    if (source) print(...sourceLines(source, finding));
    printSteps(replay, command);
    printCutOff(finding.cutOff ?? []);
    print('');
  }
}
