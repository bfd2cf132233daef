import type { ReactFlowInstance, XYPosition } from '@xyflow/react';
import type { Board } from './board.js';
import { cardWidth } from './layout.js';

/** A card, one of its responses, or its line. */
export interface Spot {
  element: string;
  response?: string | null;
  inLine?: boolean;
}

const margin = 56;
const readableZoom = 0.8;
const mostFramesToDraw = 120;

/** Pans the canvas and moves the focus. */
export class View {
  flow: ReactFlowInstance | null = null;
  canvas: HTMLElement | null = null;

  constructor(private readonly board: Board) {}

  /** Keeps the selected card in view when the canvas shrinks, as when the player opens beside it. */
  attach = (canvas: HTMLElement): (() => void) => {
    this.canvas = canvas;
    const observer = new ResizeObserver(() => this.board.selection[0] && this.reveal(this.board.selection[0]));
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      this.canvas = null;
    };
  };

  get #glide() {
    return { duration: matchMedia('(prefers-reduced-motion)').matches ? 0 : 160, interpolate: 'linear' as const };
  }

  /** Shows the whole conversation if it can then be read, and otherwise its beginning. */
  async open(start: string | null): Promise<void> {
    const { flow, canvas, board } = this;
    const first = board.rect(start ?? '') ?? board.rect(board.nodes[0]?.id ?? '');
    if (!flow || !canvas || !first) return;
    const all = flow.getNodesBounds(board.nodes);
    const [width, height] = [canvas.clientWidth - margin, canvas.clientHeight - 2 * margin];
    const zoom = Math.max(readableZoom, Math.min(1, width / all.width, height / all.height));
    const across = all.width * zoom <= width ? all : first;
    const down = all.height * zoom <= height ? all : first;
    const y = canvas.clientHeight / 2 - (down.y + down.height / 2) * zoom;
    await flow.setViewport({ x: margin / 2 - across.x * zoom, y, zoom });
  }

  fit(): void {
    void this.flow?.fitBounds(this.flow.getNodesBounds(this.board.nodes), this.#glide);
  }

  /** Where a card would stand in the middle of the view. */
  middle(): XYPosition {
    const { left = 0, top = 0, width = 0, height = 0 } = this.canvas?.getBoundingClientRect() ?? {};
    const { x = 0, y = 0 } = this.flow?.screenToFlowPosition({ x: left + width / 2, y: top + height / 2 }) ?? {};
    return { x: Math.round(x - cardWidth / 2), y: Math.round(y - margin) };
  }

  /** Pans no further than it takes. */
  reveal(id: string): void {
    const { flow, canvas } = this;
    const rect = this.board.rect(id);
    if (!flow || !canvas || !rect) return;
    const now = flow.getViewport();
    const zoom = now.zoom < readableZoom / 2 ? readableZoom : now.zoom;
    const pan = (offset: number, start: number, size: number, room: number) => {
      const centred = room / 2 - (start + size / 2) * zoom;
      const isFar = zoom !== now.zoom || Math.abs(centred - offset) > room;
      if (isFar || size * zoom > room - 2 * margin) return centred;
      return Math.max(margin - start * zoom, Math.min(offset, room - margin - (start + size) * zoom));
    };
    const x = pan(now.x, rect.x, rect.width, canvas.clientWidth);
    const y = pan(now.y, rect.y, rect.height, canvas.clientHeight);
    void flow.setViewport({ x, y, zoom }, this.#glide);
  }

  /** Waits for the card to be drawn, which one out of view is not. */
  async focus({ element, response = null, inLine }: Spot, selection = [element]): Promise<void> {
    if (!this.board.rect(element)) return this.canvas?.focus();
    this.board.select(selection, response);
    this.reveal(element);
    const part = response !== null ? `[data-response="${CSS.escape(response)}"] textarea` : inLine ? 'textarea' : '';
    for (let frame = 0; frame < mostFramesToDraw && this.canvas; frame++) {
      const target = this.canvas.querySelector<HTMLElement>(`[data-element="${CSS.escape(element)}"] ${part}`);
      target?.focus({ preventScroll: true });
      if (target instanceof HTMLTextAreaElement) target.setSelectionRange(target.value.length, target.value.length);
      if (target === document.activeElement) return;
      await new Promise(requestAnimationFrame);
    }
  }
}

/** The card, and the part of it, that a piece of the page belongs to. */
export function spotOf(target: EventTarget | null): Spot | null {
  if (!(target instanceof Element)) return null;
  const element = target.closest<HTMLElement>('[data-element]')?.dataset.element;
  const response = target.closest<HTMLElement>('[data-response]')?.dataset.response ?? null;
  return element === undefined ? null : { element, response, inLine: target.matches('.speech-line textarea') };
}
