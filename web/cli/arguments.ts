import { InvalidArgumentError } from 'commander';

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`"${text}" should be a whole number, ${range}.`);
  };
}

/** A parser for an option such as `2,1,1`. Giving the option again adds to the list. */
export function wholeNumbers(least: number): (text: string, before?: number[]) => number[] {
  const parse = wholeNumber(least, 2 ** 32 - 1);
  return (text, before = []) => [...before, ...(text.match(/[^\s,]+/g) ?? []).map((item) => parse(item))];
}

export const repeated = (text: string, before: string[] = []): string[] => [...before, text];
