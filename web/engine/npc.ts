import { expectText, expectType } from './arguments.js';

import type { Channel } from './channel.js';
import type { Npc, TalkResult } from './npc-types.js';

export class NpcHandle implements Npc {
  readonly id: string;
  readonly #channel: Channel;
  readonly #bySlot: (Npc | undefined)[];
  readonly #enter: (x: number, y: number) => number;
  #slot = -1;

  /** `enter` adds the NPC to the core and returns its slot. */
  constructor(channel: Channel, id: string, bySlot: (Npc | undefined)[], enter: (x: number, y: number) => number) {
    this.id = id;
    this.#channel = channel;
    this.#bySlot = bySlot;
    this.#enter = enter;
  }

  get isPresent(): boolean {
    return this.#slot >= 0;
  }

  get canTalk(): boolean {
    return this.#channel.session.canTalk(this.#slot);
  }

  get isChatting(): boolean {
    return this.#channel.session.isChatting(this.#slot);
  }

  cue(name: string): void {
    this.#channel.run((session) => session.cueNpc(this.#slot, expectText("The cue's name", name)));
  }

  moveTo(x: number, y: number): void {
    expectType('x', x, 'number');
    expectType('y', y, 'number');
    this.#channel.run((session) => session.moveNpc(this.#slot, x, y));
  }

  talk(): TalkResult {
    return this.#channel.run((session) => session.talkTo(this.#slot));
  }

  remove(): void {
    if (this.#slot < 0) return;
    this.#channel.run((session) => {
      session.removeNpc(this.#slot);
      this.#channel.throwIfRefused();
      this.#bySlot[this.#slot] = undefined;
      // The core gives the slot to the next NPC, whom this handle must never move.
      this.#slot = -1;
    });
  }

  rejoin(x: number, y: number): void {
    if (this.isPresent) {
      this.moveTo(x, y);
      return;
    }
    expectType('x', x, 'number');
    expectType('y', y, 'number');
    this.#slot = this.#enter(x, y);
    this.#bySlot[this.#slot] = this;
  }
}
