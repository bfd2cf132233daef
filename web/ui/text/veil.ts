import type { DrawnText } from './spans.js';

const highlightName = 'palaver-untyped';

/** Forced colours paint over a transparent highlight. There, as in a browser with no highlights, lines show whole. */
export const canVeil = (): boolean => 'highlights' in CSS && !matchMedia('(forced-colors: active)').matches;

/** One highlight serves every box on the page. */
function sharedHighlight(): Set<AbstractRange> {
  const registry = CSS.highlights as unknown as Map<string, unknown>;
  if (!registry.has(highlightName)) registry.set(highlightName, new Highlight());
  return registry.get(highlightName) as Set<AbstractRange>;
}

/** Hides the end of a drawn text by painting it transparent, which leaves the DOM and the layout alone. */
export class Veil {
  readonly #range = new Range();
  readonly #drawn: DrawnText;
  #textIndex = 0;
  #hookIndex = 0;

  constructor(parent: Element, drawn: DrawnText) {
    this.#drawn = drawn;
    this.#range.selectNodeContents(parent);
    sharedHighlight().add(this.#range);
    for (const { node } of drawn.hooks) node.classList.add('untyped');
  }

  /** Shows the text up to `end`, which only grows. */
  moveTo(end: number): void {
    const { texts, hooks } = this.#drawn;
    while ((texts[this.#textIndex + 1]?.start ?? end) < end) this.#textIndex++;
    const current = texts[this.#textIndex];
    if (current) this.#range.setStart(current.node, Math.min(end - current.start, current.node.length));
    while ((hooks[this.#hookIndex]?.start ?? end) < end) hooks[this.#hookIndex++]?.node.classList.remove('untyped');
  }

  /** Where the last character that shows is on the screen. */
  get edge(): DOMRect {
    const { startContainer, startOffset } = this.#range;
    const last = new Range();
    last.setStart(startContainer, Math.max(0, startOffset - 1));
    last.setEnd(startContainer, startOffset);
    return last.getBoundingClientRect();
  }

  remove(): void {
    sharedHighlight().delete(this.#range);
    for (const { node } of this.#drawn.hooks) node.classList.remove('untyped');
  }
}
