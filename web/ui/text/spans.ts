// Draws a line's or a response's spans. Only a styled run gets an element, so shaping and bidi are the browser's.
import type { Span } from 'palaver';

export interface StyledText {
  text: string;
  spans: readonly Span[];
}

/** A node, and the offset in the text at which it starts. */
export interface Placed<Kind extends Node> {
  node: Kind;
  start: number;
}

export interface DrawnText {
  texts: Placed<Text>[];
  /** The elements of the game's own tags, which may have a background or an icon. */
  hooks: Placed<HTMLElement>[];
}

const flags = ['bold', 'italic', 'underline', 'strike', 'wave', 'shake'] as const;
/** A letter in a box of its own neither joins its neighbours nor keeps its direction, so only these scripts get one. */
const separable =
  /^[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Zyyy}\p{sc=Zinh}]*$/u;
/** Longer than this, a word may need to wrap, as a Japanese sentence does. */
const longestUnbrokenWord = 14;
let segmenter: Intl.Segmenter | undefined;

function addSpan(parent: Element, className = ''): HTMLElement {
  const element = parent.appendChild(document.createElement('span'));
  if (className) element.className = className;
  return element;
}

/** Replaces the children of `parent` with the text. */
export function drawText(parent: Element, { text, spans }: StyledText): DrawnText {
  const drawn: DrawnText = { texts: [], hooks: [] };
  let offset = 0;
  let beat = 0;

  function write(target: Element, piece: string): void {
    if (piece) drawn.texts.push({ node: target.appendChild(new Text(piece)), start: offset });
    offset += piece.length;
  }

  function writeMover(target: Element, piece: string, kind: 'letter' | 'joined'): void {
    const mover = addSpan(target, kind);
    mover.style.setProperty('--_beat', `${beat++}`);
    write(mover, piece);
  }

  function writeMoving(run: HTMLElement, piece: string): void {
    const byLetter = separable.test(text);
    // A screen reader would otherwise spell it out.
    if (byLetter && piece.trim()) Object.assign(run, { role: 'img', ariaLabel: piece });
    segmenter ??= new Intl.Segmenter();
    for (const word of piece.match(/\s+|\S+/g) ?? []) {
      if (!word.trim()) write(run, word);
      else if (!byLetter) writeMover(run, word, 'joined');
      else {
        const holder = addSpan(run, word.length > longestUnbrokenWord ? '' : 'word');
        for (const { segment } of segmenter.segment(word)) writeMover(holder, segment, 'letter');
      }
    }
  }

  parent.replaceChildren();
  for (const span of spans) {
    write(parent, text.slice(offset, span.start));
    let target = parent;
    for (const { name, value } of span.tags ?? []) {
      const node = addSpan(target);
      node.part.add(...[name, ...(value ? [`${name}-${value}`] : [])].map((tag) => `tag-${tag.replace(/\s/g, '-')}`));
      drawn.hooks.push({ node, start: offset });
      target = node;
    }
    const run = addSpan(target, flags.filter((flag) => span[flag]).join(' '));
    if (span.color) run.style.color = span.color;
    if (span.size) run.style.fontSize = `${span.size}em`;
    (span.wave || span.shake ? writeMoving : write)(run, text.slice(offset, span.end));
  }
  write(parent, text.slice(offset));
  return drawn;
}
