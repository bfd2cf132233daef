import { expectText, expectType } from './arguments.js';
import { Call } from './calls.js';
import type { Channel } from './channel.js';
import type { Npc, TalkResult } from './npc-types.js';

// In the order of TalkResult in src/runtime/world.h.
const talkResults: readonly TalkResult[] = ['started', 'too-far', 'busy', 'nothing-to-say'];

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
    return this.#channel.session.call(Call.CanTalk, this.#slot) === 1;
  }

  get isChatting(): boolean {
    return this.#channel.session.call(Call.IsChatting, this.#slot) === 1;
  }

  cue(name: string): void {
    this.#channel.session.pass(expectText("The cue's name", name));
    this.#channel.run(Call.CueNpc, this.#slot);
  }

  moveTo(x: number, y: number): void {
    expectType('x', x, 'number');
    expectType('y', y, 'number');
    this.#channel.run(Call.MoveNpc, this.#slot, x, y);
  }

  talk(): TalkResult {
    return talkResults[this.#channel.run(Call.TalkTo, this.#slot)] as TalkResult;
  }

  remove(): void {
    if (this.#slot < 0) return;
    this.#channel.session.call(Call.RemoveNpc, this.#slot);
    this.#bySlot[this.#slot] = undefined;
    // The core gives the slot to the next NPC, whom this handle must never move.
    this.#slot = -1;
    this.#channel.settle();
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
