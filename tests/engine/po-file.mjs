/** A PO file of `[context, source, translation]` entries. The first msgstr after the header's is on line 6. */
export function poFile(language, entries) {
  const fields = ['msgctxt', 'msgid', 'msgstr'];
  const blocks = entries.map((entry) => entry.map((text, at) => `${fields[at]} ${JSON.stringify(text)}`).join('\n'));
  return [`msgid ""\nmsgstr "Language: ${language}\\n"`, ...blocks].join('\n\n');
}
