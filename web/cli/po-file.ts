import { type GetTextTranslation, type GetTextTranslations, po } from 'gettext-parser';
import type { ImportedString, NewEntry, OldEntry, Workbench } from 'palaver/tools';

type Section = GetTextTranslations['translations'];

export interface Tally {
  translated: number;
  fuzzy: number;
  missing: number;
  obsolete: number;
}

const entriesOf = (section: Section = {}): GetTextTranslation[] =>
  Object.values(section)
    .flatMap((bySource) => Object.values(bySource))
    .filter(({ msgctxt, msgid }) => msgctxt || msgid);

const flagsOf = (entry?: GetTextTranslation): string[] => entry?.comments?.flag?.match(/[^,\s]+/g) ?? [];

function summarise(entry: GetTextTranslation, obsolete: boolean, file: number): OldEntry {
  return {
    file,
    context: entry.msgctxt ?? '',
    source: entry.msgid,
    translated: entry.msgstr?.some(Boolean) ?? false,
    commented: Boolean(entry.comments?.translator),
    fuzzy: flagsOf(entry).includes('fuzzy'),
    obsolete,
  };
}

/** What a fuzzy translation was made from, which editors show beside the new source. */
function previousSource({ source }: NewEntry, old: GetTextTranslation): string | undefined {
  const noted = flagsOf(old).includes('fuzzy') ? old.comments?.previous : undefined;
  return noted ?? (old.msgid === source ? undefined : `msgid ${JSON.stringify(old.msgid)}`);
}

function rewrite(entry: NewEntry, old: GetTextTranslation | undefined): GetTextTranslation {
  const flags = [...(entry.fuzzy ? ['fuzzy'] : []), ...flagsOf(old).filter((flag) => flag !== 'fuzzy')];
  return {
    ...old,
    msgctxt: entry.context,
    msgid: entry.source,
    msgstr: old?.msgstr ?? [''],
    comments: {
      translator: old?.comments?.translator ?? '',
      extracted: entry.notes,
      reference: entry.reference,
      flag: flags.join(', '),
      previous: (old && entry.fuzzy && previousSource(entry, old)) || '',
    },
  };
}

/** The text of a PO file with nothing in it yet. */
export function blankPo(language: string): string {
  const headers = {
    Language: language.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
  };
  return po.compile({ charset: 'utf-8', headers, translations: {} }).toString();
}

const letters: Record<string, number> = { a: 7, b: 8, v: 11, f: 12 };

/** The library drops the backslash of any escape but the commonest, so the others are spelt out for it. */
function spellOutEscapes(text: string): string {
  const spell = (run: string): string => {
    const codes = run.split('\\').slice(1);
    const bytes = codes.map((code) => letters[code] ?? Number(code[0] === 'x' ? `0${code}` : `0o${code}`));
    return Buffer.from(bytes).toString().replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n');
  };
  // A character's bytes may be wrapped over two lines.
  const joined = text.replace(/(\\[0-3][0-7]{2})"\n(?:#~)?[ \t]*"(?=\\[23][0-7]{2})/g, '$1');
  return joined.replace(/^(?!#(?!~))[^\n]*/gm, (line) =>
    line.replace(/((?:\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}|[abfv]))+)|\\./g, (whole, run) => (run ? spell(run) : whole)),
  );
}

export const foldedLanguage = (language: string): string => language.trim().toLowerCase().replaceAll('_', '-');

/** From the header alone, so that the rest need not be sound. */
export const languageOfPo = (bytes: Uint8Array): string =>
  /(?:"|\\n)Language: *([\w@.-]*)/i.exec(new TextDecoder().decode(bytes))?.[1] ?? '';

export class PoFile {
  readonly table: GetTextTranslations;
  readonly #eol: string;

  /** Throws a SyntaxError or a RangeError if the text cannot be read. */
  constructor(
    readonly name: string,
    text: string,
  ) {
    const spelt = spellOutEscapes(text.replace(/\r\n?/g, '\n'));
    // Its validation would refuse plural forms that the header does not count, which gettext takes.
    po.parse(spelt.replace(/^\s*msgid_plural\b|^\s*msgstr\[[1-9]\d*\]/gm, '\n'), { validation: true });
    this.table = po.parse(spelt);
    this.#eol = text.includes('\r\n') ? '\r\n' : '\n';
  }

  get language(): string {
    return this.table.headers?.Language ?? '';
  }

  /** Its text with these entries in place of its own. One with no translation takes that of `imported`, if it has one. */
  rewritten(
    entries: NewEntry[],
    old: GetTextTranslation[],
    imported: ReadonlyMap<string, ImportedString>,
  ): { text: string; tally: Tally } {
    // A writer's key may be any string, even `__proto__`.
    const translations: Section = Object.create(null);
    const obsolete: Section = Object.create(null);
    const header = this.table.translations['']?.[''];
    translations[''] = header ? { '': header } : {};
    const tally = { translated: 0, fuzzy: 0, missing: 0, obsolete: 0 };
    for (const entry of entries) {
      const before = entry.from === null ? undefined : old[entry.from];
      const row = entry.obsolete || before?.msgstr?.some(Boolean) ? undefined : imported.get(entry.context);
      const fuzzy = row?.fuzzy ?? entry.fuzzy;
      const written = entry.unchanged && before ? before : rewrite({ ...entry, fuzzy }, before);
      if (row) written.msgstr = [row.translation];
      const section = entry.obsolete ? obsolete : translations;
      section[entry.context] = { ...section[entry.context], [entry.source]: written };
      if (entry.obsolete) tally.obsolete++;
      else tally[fuzzy ? 'fuzzy' : written.msgstr[0] ? 'translated' : 'missing']++;
    }
    return { text: po.compile({ ...this.table, translations, obsolete }, { eol: this.#eol }).toString(), tally };
  }
}

/** Brings the PO files of one language up to date with the workbench's story. */
export function updatePoFiles(workbench: Workbench, files: PoFile[], imported: ReadonlyMap<string, ImportedString>) {
  const old = files.flatMap(({ table }, file) =>
    [table.translations, table.obsolete].flatMap((section, isObsolete) =>
      entriesOf(section).map((entry) => ({ entry, summary: summarise(entry, isObsolete === 1, file) })),
    ),
  );
  const entries = workbench.updateStrings(
    old.map(({ summary }) => summary),
    files.map(({ name }) => name),
  );
  return files.map((file, index) => ({
    file: file.name,
    ...file.rewritten(
      entries.filter((entry) => entry.file === index),
      old.map(({ entry }) => entry),
      imported,
    ),
  }));
}
