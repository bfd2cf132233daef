import bubbles from '../bubbles/bubbles.css';
import { stageStyles } from '../stage/stage.js';
import text from '../text/text.css';
import novel from '../themes/novel.css';
import pixel from '../themes/pixel.css';
import plain from '../themes/plain.css';
import layout from './layout.css';

let sheets: CSSStyleSheet[] | undefined;

/** Constructed sheets are parsed once for all boxes, and a content security policy allows them. */
export function styleSheets(): CSSStyleSheet[] {
  sheets ??= [stageStyles, layout, text, plain, novel, pixel, bubbles].map((css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    return sheet;
  });
  return sheets;
}
