import layout from './layout.css';
import theme from './theme.css';

let sheets: CSSStyleSheet[] | undefined;

/** Constructed sheets are parsed once for all boxes, and a content security policy allows them. */
export function styleSheets(): CSSStyleSheet[] {
  sheets ??= [layout, theme].map((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    return sheet;
  });
  return sheets;
}
