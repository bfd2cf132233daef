import css from './styles.css';

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet is parsed once for all boxes, and a content security policy allows it. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  return sheet;
}
