import { PalaverBox } from './box.js';

export type { Area } from './bubbles/arrange.js';
export type { ActionDetail, PalaverBoxEventMap } from './events.js';
export { Crowd, type CrowdView } from './hosts/crowd.js';
export { type Figure, type Loop, type LoopOptions, startLoop } from './hosts/loop.js';
export { isTyping } from './hosts/typing.js';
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
