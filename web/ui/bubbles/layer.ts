import type { ShownBubble } from 'palaver';
import { markLanguage } from '../text/language.js';
import { drawText } from '../text/spans.js';
import { createPart } from '../view/dom.js';
import { type Area, aimTail, type Balloon, findPlace, middleOf } from './arrange.js';

interface Shown extends Balloon {
  body: HTMLElement;
  tail: HTMLElement;
}

/** Where an NPC is drawn, in the canvas's own pixels, or null if it is not. */
export type Locate = (npc: string) => Area | null;

const nowhere: Area = { left: 0, top: 0, right: 0, bottom: 0 };

/** Only transforms change from frame to frame, so following a sprite needs no layout. */
function move({ style }: HTMLElement, transform: string | null): void {
  style.transform = transform ?? '';
}

/** The bubbles and the "can talk" hint over one canvas. They live in the box, and so share its theme. */
export class BubbleLayer {
  readonly #hint = createPart('div', 'hint', { 'aria-hidden': 'true' });
  readonly #element = createPart('div', 'bubbles', {}, this.#hint);
  readonly #canvas: HTMLCanvasElement;
  readonly #locate: Locate;
  /** Oldest first, so that a newcomer never takes the place of what is being read. */
  readonly #shown = new Map<string, Shown>();
  // It reports after the browser's own layout and before the paint, so a new bubble is in place on its first frame.
  readonly #sizes = new ResizeObserver(() => this.#measure());
  #hinted: string | undefined;
  #fullscreen: Element | null = null;

  constructor(box: HTMLElement, canvas: HTMLCanvasElement, locate: Locate) {
    this.#canvas = canvas;
    this.#locate = locate;
    box.shadowRoot?.prepend(this.#element);
  }

  show(bubble: ShownBubble, color: string | null | undefined): void {
    const text = createPart('div', 'bubble-text', { dir: 'auto' });
    drawText(markLanguage(text, bubble.language), bubble);
    const name = createPart('div', 'bubble-speaker', { dir: 'auto' }, bubble.speaker ?? '');
    markLanguage(name, bubble.speakerLanguage);
    const body = createPart('div', 'bubble', { 'data-npc': bubble.npc }, name, text);
    const tail = createPart('div', 'bubble-tail');
    for (const element of color ? [body, tail] : []) {
      element.className = 'colored';
      element.style.setProperty('--palaver-speaker-color', color ?? null);
    }
    this.#shown.set(bubble.npc, { body, tail, width: 0, height: 0, speaker: nowhere, shift: { x: 0, y: 0 } });
    this.#element.append(tail, body);
    this.#sizes.observe(body);
  }

  hide(npc: string): void {
    const shown = this.#shown.get(npc);
    if (!shown) return;
    this.#shown.delete(npc);
    this.#sizes.unobserve(shown.body);
    shown.body.remove();
    shown.tail.remove();
  }

  set visible(visible: boolean) {
    this.#element.classList.toggle('away', !visible);
  }

  /** Moves everything to where the sprites now are. */
  draw(hinted: string | undefined): void {
    if (this.#shown.size === 0 && hinted === undefined && this.#hinted === undefined) return;
    this.#hinted = hinted;
    this.#stayOverFullscreen();
    const { screen, find } = this.#survey();
    const target = hinted === undefined || this.#shown.has(hinted) ? null : find(hinted);
    move(this.#hint, target && `translate(${Math.round(middleOf(target))}px,${Math.round(target.top)}px)`);
    for (const [npc, shown] of this.#shown) shown.speaker = (shown.width > 0 && find(npc)) || nowhere;
    const speakers = Array.from(this.#shown.values(), ({ speaker }) => speaker).filter((area) => area !== nowhere);
    // The player is never covered.
    const player = find('');
    const taken = player ? [player] : [];
    for (const shown of this.#shown.values()) {
      const place = shown.speaker === nowhere ? null : findPlace(shown, screen, speakers, taken);
      if (place) taken.push(place);
      // Text between two pixels would blur.
      move(shown.body, place && `translate(${Math.round(place.left)}px,${Math.round(place.top)}px)`);
      move(shown.tail, place && aimTail(place, shown.speaker));
    }
  }

  dispose(): void {
    this.#sizes.disconnect();
    this.#element.remove();
  }

  #measure(): void {
    for (const shown of this.#shown.values()) {
      shown.width = shown.body.offsetWidth;
      shown.height = shown.body.offsetHeight;
    }
    this.draw(this.#hinted);
  }

  /** The part of the canvas that shows, and a way to find sprites, both in the layer's pixels. */
  #survey(): { screen: Area; find: Locate } {
    const layer = this.#element.getBoundingClientRect();
    const canvas = this.#canvas.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = this.#element;
    // A page may scale the box along with its game.
    const zoom = layer.width / offsetWidth || 1;
    const { width, height } = this.#canvas;
    const toX = (x: number): number => (canvas.left - layer.left + (x * canvas.width) / width) / zoom;
    const toY = (y: number): number => (canvas.top - layer.top + (y * canvas.height) / height) / zoom;
    const screen = {
      left: Math.max(toX(0), 0),
      top: Math.max(toY(0), 0),
      right: Math.min(toX(width), offsetWidth),
      bottom: Math.min(toY(height), offsetHeight),
    };
    const isInSight = screen.left < screen.right && screen.top < screen.bottom;
    const find: Locate = (npc) => {
      const area = isInSight ? this.#locate(npc) : null;
      return area && { left: toX(area.left), top: toY(area.top), right: toX(area.right), bottom: toY(area.bottom) };
    };
    return { screen, find };
  }

  /** Only the top layer shows over a fullscreen game, and its newest member is uppermost. */
  #stayOverFullscreen(): void {
    if (this.#fullscreen === document.fullscreenElement || !this.#element.isConnected) return;
    this.#fullscreen = document.fullscreenElement;
    this.#element.popover = null;
    if (!this.#fullscreen) return;
    this.#element.popover = 'manual';
    this.#element.showPopover();
  }
}
