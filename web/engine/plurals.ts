import type { Value } from './types.js';

const rules = new Map<string, Intl.PluralRules>();

/** The core asks this for any language but English. */
export function pluralCategory([language, number, ordinal]: Value[]): string | [string] {
  const type = ordinal ? 'ordinal' : 'cardinal';
  const key = `${type} ${language}`;
  try {
    if (!rules.has(key)) rules.set(key, new Intl.PluralRules(String(language), { type }));
    return (rules.get(key) as Intl.PluralRules).select(Number(number));
  } catch {
    return [`"${language}" is not a language tag.`];
  }
}
