import { Channel } from './channel.js';
import type { CoreModule } from './core.js';
import { expectType } from './errors.js';
import { writeFiles } from './files.js';
import { NpcHandle } from './npc.js';
import type { Diagnostic, EngineEvents, Npc, NpcOptions, StoryFiles, Waiting } from './types.js';

/** A call delivers its events before it returns. One that throws a `PalaverError` has changed nothing. */
export class Engine {
  readonly #core: CoreModule;
  readonly #channel: Channel;
  readonly #npcs: (Npc | undefined)[] = [];

  /** @internal */
  constructor(core: CoreModule, seed: number) {
    this.#core = core;
    this.#channel = new Channel(core, seed);
  }

  /** The keys that `start` takes, in file order. */
  get conversations(): string[] {
    return JSON.parse(this.#channel.session.conversations());
  }

  get waiting(): Waiting {
    return this.#channel.waiting;
  }

  /** Returns a function that removes the listener. */
  on<Name extends keyof EngineEvents>(name: Name, listener: (event: EngineEvents[Name]) => unknown): () => void {
    this.#channel.session;
    return this.#channel.listeners.add(name, listener);
  }

  /** Replaces the whole story and returns its warnings. If there is an error, throws and keeps the story before. */
  load(files: StoryFiles): Diagnostic[] {
    writeFiles(this.#core, this.#channel.session, files);
    return JSON.parse(this.#settled(this.#channel.session.load()));
  }

  /** Opens a conversation, ending the one that is open. */
  start(key: string): void {
    expectType("The conversation's key", key, 'string');
    this.#settled(this.#channel.session.start(key));
  }

  /** Dismisses a line that has no responses. */
  advance(): void {
    this.#settled(this.#channel.session.advance());
  }

  /** Picks a response by its place in the last `choices` event. */
  choose(index: number): void {
    expectType("The response's index", index, 'number');
    this.#settled(this.#channel.session.choose(index));
  }

  /** Ends the open conversation, if there is one. */
  stop(): void {
    this.#settled(this.#channel.session.stop());
  }

  /** Puts an NPC into the world. Its conversation is the one that the story's `npcs` gives it, or else its id. */
  addNpc(id: string, { conversation = '', x = 0, y = 0, range }: NpcOptions = {}): Npc {
    expectType("The NPC's id", id, 'string');
    expectType('conversation', conversation, 'string');
    expectType('x', x, 'number');
    expectType('y', y, 'number');
    if (range !== undefined) expectType('range', range, 'number');
    const slot = this.#settled(this.#channel.session.addNpc(id, conversation, x, y, range));
    const npc = new NpcHandle(this.#channel, id, slot, () => {
      this.#npcs[slot] = undefined;
    });
    this.#npcs[slot] = npc;
    return npc;
  }

  movePlayer(x: number, y: number): void {
    expectType('x', x, 'number');
    expectType('y', y, 'number');
    this.#settled(this.#channel.session.movePlayer(x, y));
  }

  /** The closest NPC that the player can talk to now: the one for a "talk" key. */
  get nearestNpc(): Npc | null {
    return this.#npcs[this.#channel.session.nearestNpc()] ?? null;
  }

  /** Ends the open conversation and frees the engine. */
  dispose(): void {
    this.#channel.close();
  }

  #settled<Result>(result: Result): Result {
    this.#channel.settle();
    return result;
  }
}
