import type { DrawnText } from './spans.js';

const highlightName = 'palaver-untyped';

/** One highlight serves every box on the page. A browser without highlights shows each line whole. */
function sharedHighlight(): Set<AbstractRange> | undefined {
  const registry = CSS.highlights as unknown as Map<string, Highlight> | undefined;
  if (registry && !registry.has(highlightName)) registry.set(highlightName, new Highlight());
  return registry?.get(highlightName) as Set<AbstractRange> | undefined;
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
    sharedHighlight()?.add(this.#range);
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
    sharedHighlight()?.delete(this.#range);
    for (const { node } of this.#drawn.hooks) node.classList.remove('untyped');
  }
}
