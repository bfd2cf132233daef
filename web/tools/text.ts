// Reading and wording that the command line and the editor share.
import type { Value } from '../engine/types.js';
import type { Finding, Playtest, Undecided } from './types.js';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** A diagnostic's column counts characters from 1, and a string's offset counts UTF-16 units from 0. */
export function offsetOfColumn(line: string, column: number): number {
  let offset = 0;
  for (let at = 1; at < column && offset < line.length; at++)
    offset += (line.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  return offset;
}

export const columnOfOffset = (line: string, offset: number): number => [...line.slice(0, offset)].length + 1;

/** What a person means by text that is typed for a variable: `5` is a number, and `true` a boolean. */
export function parseValue(text: string): Value {
  const word = text.trim().toLowerCase();
  if (word === 'true' || word === 'false') return word === 'true';
  return word !== '' && Number.isFinite(Number(word)) ? Number(word) : text;
}

/** What is undecided, and that the writer has not silenced. */
export const openPlaces = ({ undecided }: Playtest): Undecided[] => undecided.filter(({ silenced }) => !silenced);

export function describeUndecided({ kind, text }: Undecided): string {
  if (kind === 'line') return `"${text}" may never play.`;
  return kind === 'trap' ? 'The conversation may be left with no way to end here.' : 'Play may fail here.';
}

/** For lists that hold only findings. */
export function undecidedAsFindings(playtest: Playtest | null): Finding[] {
  return (playtest ? openPlaces(playtest) : []).map((place) => {
    const { file, line, column } = place;
    return {
      severity: 'warning',
      code: 'undecided',
      file,
      line,
      column,
      message: `Undecided: ${describeUndecided(place)}`,
    };
  });
}
