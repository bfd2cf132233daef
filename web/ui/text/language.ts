const rightToLeftScripts = /^(Adlm|Arab|Aran|Hebr|Mand|Nkoo|Rohg|Samr|Syrc|Thaa)$/;
const directions = new Map<string, string>();

function directionOf(language: string): string {
  try {
    // Not every browser has `Intl.Locale.getTextInfo`.
    const { script } = new Intl.Locale(language).maximize();
    if (script) return rightToLeftScripts.test(script) ? 'rtl' : 'ltr';
  } catch {
    // A tag of the game's own invention says nothing of its script.
  }
  return 'auto';
}

/** Sets `lang` and `dir`. With no language, the page's holds and the text's first letter decides the direction. */
export function markLanguage<Marked extends HTMLElement>(element: Marked, language: string | null): Marked {
  if (element.getAttribute('lang') === language) return element;
  if (language === null) {
    element.removeAttribute('lang');
    element.dir = 'auto';
    return element;
  }
  if (!directions.has(language)) directions.set(language, directionOf(language));
  return Object.assign(element, { lang: language, dir: directions.get(language) });
}
