export const count = (value) => value.toLocaleString('en');
const rounded = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const duration = (ms) => (ms < 1 ? `${rounded(ms * 1000)} µs` : `${rounded(ms)} ms`);
export const byteSize = (bytes) => (bytes < 1e6 ? `${rounded(bytes / 1e3)} kB` : `${rounded(bytes / 1e6)} MB`);
export const ratio = (value) => `${value.toFixed(2)}×`;

/** The cells for a figure, its target and whether it is met, to go under `[NAME, 'Target', '']`. */
export const verdict = (figure, target, met) => [figure, target, met ? 'met' : 'MISSED'];
export const atLeast = (value, target) => verdict(ratio(value), `≥ ${target}×`, value >= target);
export const atMost = (value, target) => verdict(ratio(value), `≤ ${target}×`, value <= target);

export function printTable(title, header, rows, notes = []) {
  const table = [header, ...rows];
  const widths = header.map((_, column) => Math.max(...table.map((row) => row[column]?.length ?? 0)));
  const lines = table.map((row) => row.map((cell, column) => cell.padStart(widths[column])).join('   '));
  console.log(['', title, ...[...lines, ...notes].map((line) => `  ${line}`.trimEnd())].join('\n'));
}
