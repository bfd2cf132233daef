import stringWidth from 'string-width';
import { offsetOfColumn } from '../tools/text.js';
import { printable } from './terminal.js';

const segmenter = new Intl.Segmenter();
/** Characters of a line that are looked at on either side of the caret. A line can be a whole minified file. */
const reach = 400;

const graphemes = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => (segment === '\t' ? '  ' : printable(segment)));

/** As many pieces as fit in a width, and an ellipsis for the rest. */
function fit(pieces: string[], width: number): string[] {
  let used = 0;
  const firstOver = pieces.findIndex((piece) => {
    used += stringWidth(piece);
    return used >= width;
  });
  return firstOver < 0 ? pieces : [...pieces.slice(0, firstOver), '…'];
}

/** A source line cut to a width around a column, and how many cells of the terminal come before that column. */
export function excerpt(line: string, column: number, width: number): { text: string; indent: number } {
  const offset = offsetOfColumn(line, column);
  const before = graphemes(line.slice(Math.max(0, offset - reach), offset));
  const after = graphemes(line.slice(offset, offset + reach));
  const keptForAfter = Math.min(stringWidth(after.join('')) + 1, Math.floor(width / 2));
  const head = fit(before.reverse(), width - keptForAfter)
    .reverse()
    .join('');
  const indent = stringWidth(head);
  return { text: head + fit(after, width - indent).join(''), indent };
}
