import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { ImportedString, Workbench } from 'palaver/tools';
import Papa from 'papaparse';
import { UsageError } from './errors.js';

export interface Table {
  /** By `msgctxt`. */
  strings: Map<string, ImportedString>;
  /** How many rows have a translation, but no line in the story. */
  unmatched: number;
}

const lockOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 8);

function readRows(path: string) {
  if (!existsSync(path)) throw new UsageError(`The project's string table ${path} is not there.`);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (thrown) {
    if (!(thrown instanceof TypeError)) throw thrown;
    throw new UsageError(`${path} is not valid UTF-8. Save it as "CSV UTF-8".`);
  }
  const headerIn = (rows: string[][]) =>
    rows.findIndex((row) => ['id', 'text'].every((name) => row.some((cell) => cell.trim().toLowerCase() === name)));
  // The right delimiter is the one that gives a header, which may have a title above it.
  const parse = (delimiter: string) => Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter });
  const parsed = [',', ';', '\t'].map(parse).find(({ data }) => headerIn(data) >= 0);
  if (!parsed) throw new UsageError(`${path} has no header with the columns "id" and "text".`);
  const [fault] = parsed.errors;
  if (fault)
    throw new UsageError(
      `${path}: row ${(fault.row ?? 0) + 1} has a quotation mark that is not closed or not doubled.`,
    );
  const [header = [], ...rows] = parsed.data.slice(headerIn(parsed.data));
  const names = header.map((cell) => cell.trim().toLowerCase());
  const wide = rows.find((row) => row.slice(names.length).some(Boolean));
  if (wide)
    throw new UsageError(
      `${path}: the row of ${wide[names.indexOf('id')]} has too many columns. Put its text in quotation marks.`,
    );
  return rows
    .map((row) => {
      const cell = (name: string) => row[names.indexOf(name)]?.replaceAll('\0', '').trim() ?? '';
      return { id: cell('id'), text: cell('text'), lock: cell('lock').toLowerCase() };
    })
    .filter(({ id, text }) => id && text && id.toLowerCase() !== 'id');
}

/** Reads one of Yarn Spinner's string tables for the workbench's story. */
export function readTable(workbench: Workbench, path: string): Table {
  const rows = readRows(path);
  const imported = workbench.importYarnStrings(rows);
  const lines = imported.filter(({ locked }) => locked);
  const isCurrent = ({ row, locked }: ImportedString) => rows[row]?.lock === lockOf(locked);
  // Other tools fill that column in their own way. A spreadsheet rewrites a lock that looks like a number.
  const hasLocks = lines.some(isCurrent);
  const isStale = (line: ImportedString) =>
    hasLocks && /^[\da-f]{8}$/.test(rows[line.row]?.lock ?? '') && !isCurrent(line);
  for (const line of lines) line.fuzzy ||= isStale(line);
  return {
    strings: new Map(imported.map((string) => [string.context, string])),
    unmatched: rows.length - lines.length,
  };
}
