const rules = new Map<string, Intl.PluralRules>();

/** The core asks this for any language but English. */
export function pluralCategory(language: string, number: number, ordinal: boolean): string | undefined {
  const type = ordinal ? 'ordinal' : 'cardinal';
  const key = `${type} ${language}`;
  try {
    if (!rules.has(key)) rules.set(key, new Intl.PluralRules(language, { type }));
    return rules.get(key)?.select(number);
  } catch {
    // What is no language tag counts like English.
    return undefined;
  }
}

/** A tag's language, with the script and the region that it most likely has. */
export function likelyTag(tag: string): string | undefined {
  try {
    const { language, script, region } = new Intl.Locale(tag).maximize();
    return `${language}-${script}-${region}`;
  } catch {
    return undefined;
  }
}
