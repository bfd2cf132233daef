import type { Controls } from '../input/controls.js';
import { watchGamepads } from '../input/gamepad.js';
import { claimKeys, releaseKeys } from '../input/keyboard.js';
import { createPart, stepFocus } from './dom.js';
import { deepActiveElement, FocusLoan, pressable } from './focus.js';

function contains(outer: Node, inner: Node | null): boolean {
  return inner !== null && (outer === inner || contains(outer, inner.parentNode ?? (inner as ShadowRoot).host ?? null));
}

/** Holds the stage and the panel, and brings the panel before the player with the focus, keys and gamepad. */
export class Frame {
  readonly element: HTMLElement;
  readonly focus: FocusLoan;
  readonly #host: HTMLElement;
  readonly #panel: HTMLElement;
  readonly #controls: Controls;
  /** All that is outside a fullscreen element is covered and inert, a popover too. Only a modal dialog is neither. */
  readonly #overFullscreen = document.createElement('dialog');
  readonly #onFullscreen = (): void => this.refocus();

  constructor(host: HTMLElement, panel: HTMLElement, controls: Controls) {
    this.#host = host;
    this.#panel = panel;
    this.#controls = controls;
    this.element = createPart('div', 'frame', { tabindex: '-1' }, panel);
    this.element.addEventListener('keydown', (event) => {
      if (event.key === 'Tab' && panel.hidden && event.target === this.element) event.preventDefault();
    });
    this.focus = new FocusLoan(panel);
    this.#overFullscreen.addEventListener('cancel', (event) => event.preventDefault());
    new ResizeObserver(() => {
      // Portraits stay where they are while the panel is away.
      if (!panel.hidden) this.element.style.setProperty('--palaver-panel-height', `${panel.offsetHeight}px`);
    }).observe(panel, { box: 'border-box' });
  }

  show(): void {
    if (!this.#panel.hidden) return;
    this.#panel.hidden = false;
    claimKeys(this.#host, this.#controls);
    watchGamepads();
    document.addEventListener('fullscreenchange', this.#onFullscreen);
    if (this.#mayTakeFocus()) this.focus.borrow();
    if (document.fullscreenElement) this.refocus();
    if (this.#host.offsetHeight === 0 && this.#host.offsetWidth > 0)
      console.warn('Palaver: the box cannot be seen, as its container has no height.', this.#host);
  }

  tab(direction: 1 | -1): void {
    const stops = [...this.element.querySelectorAll<HTMLElement>('button, input, [tabindex="0"]')];
    const visible = stops.filter((stop) => stop.offsetParent && getComputedStyle(stop).visibility === 'visible');
    stepFocus(visible, direction, deepActiveElement() as HTMLElement);
  }

  /** Gives the game its input back, for good or while the story waits for it or for the stage. */
  hide(awaiting?: 'game' | 'stage'): void {
    const wasShowing = !this.#panel.hidden;
    // The stage stays over a fullscreen game.
    this.#raise(awaiting === 'stage');
    if (!awaiting) this.focus.giveBack();
    if (!wasShowing) return;
    releaseKeys(this.#host);
    watchGamepads();
    document.removeEventListener('fullscreenchange', this.#onFullscreen);
    if (awaiting) this.focus.park();
    this.#panel.hidden = true;
  }

  /** A move in the DOM, or into the top layer, drops the focus. */
  refocus(): void {
    if (this.#panel.hidden) return;
    this.#raise(false);
    this.#raise(true);
    if (this.#mayTakeFocus()) this.focus.rest();
  }

  /** An embedded box leaves the focus with whatever else on the page has it, unless that may have started the talk. */
  #mayTakeFocus(): boolean {
    const active = deepActiveElement();
    return (
      !this.#host.hasAttribute('embedded') ||
      !active ||
      contains(active, this.#host) ||
      active === this.element ||
      active.matches(pressable)
    );
  }

  #raise(wanted: boolean): void {
    const dialog = this.#overFullscreen;
    const fullscreen = (this.#host.getRootNode() as Document).fullscreenElement ?? document.fullscreenElement;
    const needed = wanted && !!fullscreen && this.#host.isConnected && !contains(fullscreen, this.#host);
    if (needed === dialog.open) return;
    if (needed) {
      this.element.replaceWith(dialog);
      dialog.append(this.element);
      dialog.ariaLabel = this.#panel.ariaLabel;
      dialog.showModal();
    } else {
      dialog.close();
      dialog.replaceWith(this.element);
    }
  }
}
