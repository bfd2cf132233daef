import { type GetTextTranslation, type GetTextTranslations, po } from 'gettext-parser';
import type { NewEntry, OldEntry, Workbench } from 'palaver/tools';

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

function summarise(entry: GetTextTranslation, obsolete: boolean): OldEntry {
  return {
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

/** Brings a PO file's text up to date with the workbench's story. Throws if the text cannot be read. */
export function updatePo(workbench: Workbench, text: string): { text: string; tally: Tally } {
  const table = po.parse(text, { validation: true });
  const live = entriesOf(table.translations);
  const old = [...live, ...entriesOf(table.obsolete)];
  // A writer's key may be any string, even `__proto__`.
  const translations: Section = Object.create(null);
  const obsolete: Section = Object.create(null);
  translations[''] = table.translations['']?.[''] ? { '': table.translations[''][''] } : {};
  const tally = { translated: 0, fuzzy: 0, missing: 0, obsolete: 0 };
  for (const entry of workbench.updateStrings(old.map((entry, index) => summarise(entry, index >= live.length)))) {
    const written = rewrite(entry, entry.from === null ? undefined : old[entry.from]);
    const section = entry.obsolete ? obsolete : translations;
    section[entry.context] = { ...section[entry.context], [entry.source]: written };
    if (entry.obsolete) tally.obsolete++;
    else tally[entry.fuzzy ? 'fuzzy' : written.msgstr[0] ? 'translated' : 'missing']++;
  }
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  return { text: po.compile({ ...table, translations, obsolete }, { eol }).toString(), tally };
}
