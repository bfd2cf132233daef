import type { Fault } from 'palaver';
import { emitFault } from '../events.js';

/** Where a box's images and sounds are, and which of them it has reported as missing. */
export class Assets {
  readonly #box: HTMLElement;
  readonly #reported = new Set<string>();

  constructor(box: HTMLElement) {
    this.#box = box;
  }

  /** The address to load from. A `<link>` among the box's children may stand in for the story's. */
  locate(url: string): string {
    return this.#box.querySelector<HTMLLinkElement>(`:scope > link[data-name="${CSS.escape(url)}"]`)?.href ?? url;
  }

  reportOnce(url: string, fault: Fault): void {
    if (this.#reported.has(url)) return;
    this.#reported.add(url);
    emitFault(this.#box, fault);
  }
}
