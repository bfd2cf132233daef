import { PalaverBox } from './box.js';

export type { ActionDetail, PalaverBoxEventMap } from './events.js';
export type { Settings } from './settings.js';
export type { Words } from './view/words.js';
export { PalaverBox };

declare global {
  interface HTMLElementTagNameMap {
    'palaver-box': PalaverBox;
  }
}

// A server has no registry, and a page may load the package twice.
if (globalThis.customElements && !customElements.get('palaver-box')) customElements.define('palaver-box', PalaverBox);
