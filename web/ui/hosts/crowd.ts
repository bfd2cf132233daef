import { type Engine, type Npc, type NpcOptions, PalaverError, type Point, type TalkResult } from 'palaver';
import type { PalaverBox } from '../box.js';
import type { Area } from '../bubbles/arrange.js';
import { BubbleLayer } from '../bubbles/layer.js';

/** What Palaver needs to know of a game's sprites. */
export interface CrowdView<Sprite> {
  canvas: HTMLCanvasElement;
  /** Where the sprite stands, in the game's units. */
  positionOf(sprite: Sprite): Point;
  /** Where the sprite is drawn, in the canvas's own pixels, or null if it is not. */
  areaOf(sprite: Sprite): Area | null;
  onTooFar?(npc: Npc, sprite: Sprite): void;
}

interface Member<Sprite> {
  npc: Npc;
  sprite: Sprite;
}

/** Joins the sprites of one scene to a box: their positions go to the engine, and its bubbles come back over them. */
export class Crowd<Sprite> {
  player: Sprite | null = null;
  readonly #box: PalaverBox;
  readonly #engine: Engine;
  readonly #view: CrowdView<Sprite>;
  readonly #members = new Map<string, Member<Sprite>>();
  readonly #away = new Set<Member<Sprite>>();
  readonly #layer: BubbleLayer;
  readonly #stopListening: () => void;

  constructor(box: PalaverBox, view: CrowdView<Sprite>) {
    const { engine } = box;
    if (!engine) throw new PalaverError('not-ready', 'The box has no engine yet. Wait for box.ready first.');
    this.#box = box;
    this.#engine = engine;
    this.#view = view;
    this.#layer = new BubbleLayer(box, view.canvas, (id) => {
      // No NPC has the empty id, so that stands for the player.
      const sprite = id ? this.#members.get(id)?.sprite : this.player;
      return sprite === null || sprite === undefined ? null : view.areaOf(sprite);
    });
    this.#stopListening = engine.on('bubble', (bubble) => {
      this.#layer.hide(bubble.npc);
      if (!bubble.showing || !this.#members.get(bubble.npc)?.npc.isPresent) return;
      const color = bubble.character && engine.characters.find(({ id }) => id === bubble.character)?.color;
      this.#layer.show(bubble, color);
    });
  }

  /** False once the box has left the page, and taken its engine along. */
  get isLive(): boolean {
    return this.#box.engine === this.#engine;
  }

  add(sprite: Sprite, id: string, options: NpcOptions = {}): Npc {
    const { x, y } = this.#view.positionOf(sprite);
    const npc = this.#engine.addNpc(id, { ...options, x, y });
    this.#members.set(id, { npc, sprite });
    return npc;
  }

  remove(npc: Npc): void {
    const member = this.#members.get(npc.id);
    if (member?.npc !== npc) return;
    this.#members.delete(npc.id);
    this.#away.delete(member);
    if (this.isLive) npc.remove();
  }

  /** The NPC drawn at a point of the canvas. Of several, the lowest on screen, who stands in front. */
  npcAt({ x, y }: Point): Npc | null {
    let front: { npc: Npc; bottom: number } | undefined;
    for (const { npc, sprite } of this.#members.values()) {
      const area = npc.isPresent ? this.#view.areaOf(sprite) : null;
      if (!area || x < area.left || x > area.right || y < area.top || y > area.bottom) continue;
      if (!front || area.bottom >= front.bottom) front = { npc, bottom: area.bottom };
    }
    return front?.npc ?? null;
  }

  /** Tells the engine where everyone stands. Call it each frame, before `engine.tick`. */
  report(): void {
    if (!this.isLive) return;
    if (this.player) {
      const { x, y } = this.#view.positionOf(this.player);
      this.#engine.movePlayer(x, y);
    }
    for (const { npc, sprite } of this.#members.values()) {
      if (!npc.isPresent) continue;
      const { x, y } = this.#view.positionOf(sprite);
      npc.moveTo(x, y);
    }
  }

  /** Moves the bubbles and the hint to their sprites, or hides them. Call it each frame, once the camera has moved. */
  draw(visible = true): void {
    const shows = visible && this.isLive && !this.#box.open;
    // A conversation hides the layer by a style rule, which also holds between frames.
    this.#layer.visible = visible && this.isLive;
    if (shows) this.#layer.draw(this.player ? this.#engine.nearestNpc?.id : undefined);
  }

  talkTo(npc: Npc): TalkResult {
    const member = this.#members.get(npc.id);
    if (!member || !npc.isPresent || !this.isLive) return 'nothing-to-say';
    this.report();
    const result = npc.talk();
    if (result === 'too-far') this.#view.onTooFar?.(npc, member.sprite);
    return result;
  }

  /** Returns the NPC whose conversation has started, or null if there is none in range. */
  talkToNearest(): Npc | null {
    this.report();
    const npc = this.isLive ? this.#engine.nearestNpc : null;
    return npc?.talk() === 'started' ? npc : null;
  }

  /** Takes everyone out of the world, while another scene has it. */
  leave(): void {
    for (const member of this.#members.values()) {
      if (!member.npc.isPresent || !this.isLive) continue;
      this.#away.add(member);
      member.npc.remove();
    }
  }

  /** Undoes `leave`. An NPC whose id another scene still has stays away until a later call. */
  comeBack(): void {
    for (const member of this.isLive ? this.#away : []) {
      const { x, y } = this.#view.positionOf(member.sprite);
      try {
        member.npc.rejoin(x, y);
        this.#away.delete(member);
      } catch (error) {
        if ((error as PalaverError).code !== 'duplicate-npc') throw error;
      }
    }
  }

  dispose(): void {
    this.leave();
    this.#members.clear();
    this.#away.clear();
    this.#stopListening();
    this.#layer.dispose();
  }
}
