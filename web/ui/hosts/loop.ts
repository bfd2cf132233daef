import type { Engine, Npc, NpcOptions, Point } from 'palaver';
import type { PalaverBox } from '../box.js';
import { Crowd } from './crowd.js';
import { isTyping } from './typing.js';

/** A sprite of a plain loop. Its `x` and `y` are the middle of its feet. */
export interface Figure extends Point {
  width: number;
  height: number;
}

export interface LoopOptions {
  canvas: HTMLCanvasElement;
  player: Figure;
  /** Moves the game on. It is not called during a conversation. */
  update(seconds: number): void;
  /** Called every frame, also during a conversation. */
  draw?(): void;
  /** The camera: turns the game's units into the canvas's own pixels. By default they are the same. */
  toCanvas?(point: Point): Point;
  onTooFar?(npc: Npc, figure: Figure): void;
}

export interface Loop {
  readonly engine: Engine;
  /** The `code` of each key that is held for the game. */
  readonly keys: ReadonlySet<string>;
  addNpc(figure: Figure, id: string, options?: NpcOptions): Npc;
  talkToNearest(): Npc | null;
  /** Ends the loop and removes its NPCs. */
  stop(): void;
}

/** In milliseconds. A tab that comes back from the background must not throw the player through a wall. */
const longestStep = 100;

/** Runs a game on `requestAnimationFrame`, once the box has its story. */
export async function startLoop(box: PalaverBox, options: LoopOptions): Promise<Loop> {
  await box.ready;
  const { canvas, toCanvas = (point) => point } = options;
  const crowd = new Crowd<Figure>(box, {
    canvas,
    onTooFar: options.onTooFar,
    positionOf: (figure) => figure,
    areaOf({ x, y, width, height }) {
      const from = toCanvas({ x: x - width / 2, y: y - height });
      const to = toCanvas({ x: x + width / 2, y });
      return { left: from.x, top: from.y, right: to.x, bottom: to.y };
    },
  });
  crowd.player = options.player;
  const engine = box.engine as Engine;
  const keys = new Set<string>();
  const running = new AbortController();
  const { signal } = running;

  function onClick({ offsetX, offsetY }: MouseEvent): void {
    const x = (offsetX * canvas.width) / canvas.clientWidth;
    const npc = crowd.npcAt({ x, y: (offsetY * canvas.height) / canvas.clientHeight });
    if (npc) crowd.talkTo(npc);
  }

  let before: number | undefined;
  function frame(now: number): void {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    const step = Math.min(now - (before ?? now), longestStep);
    before = now;
    if (!box.open) options.update(step / 1000);
    crowd.report();
    if (crowd.isLive) engine.tick(step);
    options.draw?.();
    crowd.draw();
  }

  canvas.addEventListener('click', onClick, { signal });
  addEventListener('keydown', (event) => isTyping(event) || keys.add(event.code), { signal });
  addEventListener('keyup', (event) => keys.delete(event.code), { signal });
  addEventListener('blur', () => keys.clear(), { signal });
  box.addEventListener('palaver-pause', () => keys.clear(), { signal });
  requestAnimationFrame(frame);
  return {
    engine,
    keys,
    addNpc: (figure, id, npcOptions) => crowd.add(figure, id, npcOptions),
    talkToNearest: () => crowd.talkToNearest(),
    stop() {
      running.abort();
      crowd.dispose();
    },
  };
}
