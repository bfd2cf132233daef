import { inspect } from 'node:util';

/** Controls, line separators, and the marks that would reorder the rest of a line. */
const unprintable = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const shortEscapes: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

const unicodeEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** All that comes from a story, a file name or an argument passes through this on its way to the terminal. */
export function printable(text: string): string {
  return text.replace(unprintable, (character) => shortEscapes[character] ?? unicodeEscape(character));
}

/** JSON leaves some controls bare, so those are escaped too. */
export function printableJson(value: unknown, indent = 0): string {
  return JSON.stringify(value, null, indent).split('\n').map(printable).join('\n');
}

const isCapable = (stream: NodeJS.WriteStream): boolean => stream.isTTY === true && process.env.TERM !== 'dumb';

const hasColour = isCapable(process.stdout) && !process.env.NO_COLOR;

export type Style = 'bold' | 'dim' | 'italic' | 'underline' | 'strikethrough' | 'red' | 'green' | 'yellow' | 'cyan';
/** Makes text printable and styles it. */
export type Paint = (text: string, ...styles: Style[]) => string;

export const paint: Paint = (text, ...styles) => {
  if (!hasColour || styles.length === 0) return printable(text);
  // `util.styleText` would do this, but early releases of Node 20 lack it.
  return `\x1b[${styles.map((style) => inspect.colors[style]?.[0]).join(';')}m${printable(text)}\x1b[0m`;
};

/** Takes lines that are printable already. */
export function print(...lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

export function printError(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function printJson(value: unknown): void {
  print(printableJson(value, 2));
}

/** Shows progress on standard error, once the work has taken long enough to wonder about. */
export function withProgress<Result>(label: string, work: (onProgress: (share: number) => void) => Result): Result {
  const redraws = isCapable(process.stderr);
  const interval = redraws ? 200 : 5000;
  let due = performance.now() + interval;
  try {
    return work((share) => {
      if (performance.now() < due) return;
      due = performance.now() + interval;
      const text = `${label} ${Math.floor(share * 100)}%`;
      process.stderr.write(redraws ? `\r${text}\x1b[K` : `${text}\n`);
    });
  } finally {
    if (redraws) process.stderr.write('\r\x1b[K');
  }
}
