import { expectText, expectType, forCore } from './arguments.js';

import type { Channel } from './channel.js';
import { PalaverError } from './errors.js';
import { bytesOf, writeFiles } from './files.js';
import { NpcHandle } from './npc.js';
import type { AmbientOptions, Npc, NpcOptions } from './npc-types.js';
import type { AssetList, Character, Stage, TypingPlan } from './stage-types.js';
import type {
  Action,
  ActionObserver,
  Diagnostic,
  EngineEvents,
  HistoryEntry,
  Restored,
  Saliency,
  Signature,
  StoryFiles,
  Value,
  Waiting,
} from './types.js';

// In the order of Waiting in src/runtime/events.h.
const waitingNames: readonly Waiting[] = [null, 'advance', 'choice', 'host'];
// The core refuses a save of more bytes than this has characters, so more need not be copied for it to say so.
const longestSave = 2 ** 26 + 1;
let segmenter: Intl.Segmenter | undefined;

/** A call delivers its events before it returns. One that throws a `PalaverError` has changed nothing. */
export class Engine {
  readonly #channel: Channel;
  readonly #npcs: (Npc | undefined)[] = [];

  /** @internal */
  constructor(channel: Channel) {
    this.#channel = channel;
  }

  /** The keys that `start` takes, in file order. */
  get conversations(): string[] {
    return this.#channel.session.conversations();
  }

  /** The headers of a Yarn node. One of a group is named `Title.Subtitle`. */
  headers(title: string): Record<string, string> {
    return this.#channel.run((session) => session.headers(expectText('The title', title)));
  }

  get waiting(): Waiting {
    return this.#channel.closed ? null : (waitingNames[this.#channel.session.waiting()] as Waiting);
  }

  /** The story's own language, and then those of its PO files. */
  get languages(): string[] {
    return this.#channel.session.languages();
  }

  /**
   * The one of `languages` that is in use. Assign any tag at any time: what is showing shows again, and nothing
   * else happens.
   */
  get language(): string {
    return this.#channel.session.language();
  }

  set language(tag: string) {
    this.#channel.run((session) => session.setLanguage(expectText('The language', tag)));
  }

  /** Returns a function that removes the listener. */
  on<Name extends keyof EngineEvents>(name: Name, listener: (event: EngineEvents[Name]) => unknown): () => void {
    const session = this.#channel.expectOpen();
    if (name === 'change') session.watchChanges();
    return this.#channel.listeners.add(name, listener);
  }

  /**
   * Replaces the whole story and returns its warnings. The state is kept, and so is the place in an open conversation.
   * If there is an error, it throws and keeps the story before.
   */
  load(files: StoryFiles): Diagnostic[] {
    writeFiles(this.#channel.session, files);
    return this.#channel.run((session) => session.load());
  }

  /** The key of the conversation that the open talk is in now, which a jump or a call changes. */
  get conversation(): string | null {
    return this.#channel.session.conversation();
  }

  /** Opens a conversation, ending the one that is open. With an element's id, it begins there. */
  start(key: string, element = ''): void {
    this.#channel.run((session) =>
      session.start(expectText("The conversation's key", key), expectText("The element's id", element)),
    );
  }

  /** Dismisses a line that has no responses. */
  advance(): void {
    this.#channel.run((session) => session.advance());
  }

  /** Picks a response by its place in the last `choices` event. */
  choose(index: number): void {
    expectType("The response's index", index, 'number');
    this.#channel.run((session) => session.choose(index));
  }

  /** Ends the open conversation, if there is one. */
  stop(): void {
    this.#channel.run((session) => session.stop());
  }

  /** When each grapheme of the line that is showing appears. `speed` is a multiple of the normal pace. */
  planTyping(speed = 1): TypingPlan {
    if (!(speed > 0)) throw new PalaverError('wrong-argument', 'The typing speed must be above 0.');
    const { session } = this.#channel;
    segmenter ??= new Intl.Segmenter();
    const ends = Array.from(segmenter.segment(session.lineText()), ({ index, segment }) => index + segment.length);
    return session.planTyping(ends, speed);
  }

  /** Fires the line's inline actions up to an offset, each once. Leaving the line fires the rest. */
  reveal(offset = Number.POSITIVE_INFINITY): void {
    expectType('The offset', offset, 'number');
    this.#channel.run((session) => session.reveal(Math.max(0, Math.min(offset, 2 ** 31))));
  }

  /** Milliseconds that an unhurried reader needs for the line that is showing. */
  get readingTime(): number {
    return this.#channel.session.readingTime();
  }

  /** Milliseconds that the player has to pick a response, or null. When they are up, call `timeOut`. */
  get timeLimit(): number | null {
    return this.#channel.session.timeLimit() || null;
  }

  timeOut(): void {
    this.#channel.run((session) => session.timeOut());
  }

  get stage(): Stage {
    return this.#channel.session.stage();
  }

  get characters(): Character[] {
    return this.#channel.session.characters();
  }

  /** What the open conversation may soon need, or with a key, what the start of that one will. */
  assetsAhead(key = ''): AssetList {
    return this.#channel.session.assetsAhead(expectText("The conversation's key", key));
  }

  /** Plays one of the story's tracks, or none. Another mix of the one that is on takes over at the same position. */
  playMusic(track: string | null, mix = ''): void {
    this.#channel.run((session) => session.playMusic(expectText('The track', track ?? ''), expectText('The mix', mix)));
  }

  pauseMusic(): void {
    this.#channel.run((session) => session.pauseMusic(true));
  }

  resumeMusic(): void {
    this.#channel.run((session) => session.pauseMusic(false));
  }

  /** The last 200 lines, oldest first. */
  get history(): HistoryEntry[] {
    return this.#channel.session.history();
  }

  /** Whether a conversation is open, and the writer lets the player walk out of it here. */
  get canLeave(): boolean {
    return this.#channel.session.canLeave();
  }

  /** The player walks out. What lies before the next menu or the end is carried out unseen. Returns `canLeave`. */
  leave(): boolean {
    return this.#channel.run((session) => session.leave());
  }

  get canGoBack(): boolean {
    return this.#channel.session.canGoBack();
  }

  /** Shows the line before with the state rolled back. Returns false where the game has been changed since. */
  back(): boolean {
    return this.#channel.run((session) => session.back());
  }

  /** A variable's value, or undefined if it has none yet. */
  get(name: string): Value | undefined {
    return this.#channel.run((session) => session.get(expectText("The variable's name", name))) ?? undefined;
  }

  set(name: string, value: Value): void {
    this.#channel.run((session) => session.set(expectText("The variable's name", name), forCore(value)));
  }

  /** Lets expressions call `name(…)`. It may run more than once for a line, so it should only read. */
  defineFunction(name: string, call: (...args: never[]) => Value | undefined, signature?: Signature): void {
    expectType('The function', call, 'function');
    const key = expectText("The function's name", name);
    const types = signature ? [signature.returns, ...(signature.parameters ?? [])].map(String) : [];
    this.#channel.run((session) => session.defineFunction(key, types));
    this.#channel.functions.set(key, call);
  }

  /** The default is Yarn's own, `random_best_least_recently_seen`. */
  setSaliency(saliency: Saliency): void {
    this.#channel.run((session) => session.setSaliency(expectText('The saliency', saliency)));
  }

  /**
   * Handles one action by name. The story waits for a promise that it returns, and can store its result.
   * The handler's `this` is the action.
   */
  defineAction(name: string, handler: (this: Action, ...args: never[]) => unknown): void {
    expectType("The action's name", name, 'string');
    expectType('The handler', handler, 'function');
    this.#channel.expectOpen();
    this.#channel.actions.define(name, handler);
  }

  /**
   * Hears every action without counting as its handler, unless it calls `respondWith` before it returns.
   * Returns a function that removes the observer.
   */
  observeActions(observer: ActionObserver): () => void {
    expectType('The observer', observer, 'function');
    this.#channel.expectOpen();
    return this.#channel.actions.observe(observer);
  }

  /** Everything that has been played, as JSON. It works at any moment. */
  save(): string {
    return this.#channel.run((session) => session.save(this.#channel.unsentActions));
  }

  /** Takes up a save, showing its line again if it was made in a conversation. */
  restore(save: string): Restored {
    expectType('The save', save, 'string');
    return this.#channel.run((session) => session.restore(bytesOf(save.slice(0, longestSave))));
  }

  /** Puts an NPC into the world. Its conversation is the one that the story's `npcs` gives it, or else its id. */
  addNpc(id: string, { conversation = '', profile = '', x = 0, y = 0, range }: NpcOptions = {}): Npc {
    const names = [
      expectText("The NPC's id", id),
      expectText('conversation', conversation),
      expectText('profile', profile),
    ] as const;
    if (range !== undefined) expectType('range', range, 'number');
    const npc = new NpcHandle(this.#channel, id, this.#npcs, (x, y) =>
      this.#channel.run((session) => session.addNpc(...names, x, y, range)),
    );
    npc.rejoin(x, y);
    return npc;
  }

  movePlayer(x: number, y: number): void {
    expectType('x', x, 'number');
    expectType('y', y, 'number');
    this.#channel.run((session) => session.movePlayer(x, y));
  }

  /** Lets time pass for barks and talks between NPCs. Call it each frame, once everyone has moved. */
  tick(milliseconds: number): void {
    expectType('The time step', milliseconds, 'number');
    this.#channel.run((session) => session.tick(milliseconds));
  }

  /** Has the NPCs within hearing bark about something that has happened. During a conversation, it waits. */
  cue(name: string): void {
    this.#channel.run((session) => session.cue(expectText("The cue's name", name)));
  }

  setAmbient({ hearing, maxBubbles }: AmbientOptions): void {
    expectType('hearing', hearing ?? 0, 'number');
    expectType('maxBubbles', maxBubbles ?? 0, 'number');
    this.#channel.run((session) => session.setAmbient(hearing, maxBubbles));
  }

  /** The closest NPC that the player can talk to now: the one for a "talk" key. */
  get nearestNpc(): Npc | null {
    return this.#npcs[this.#channel.session.nearestNpc()] ?? null;
  }

  /** Ends the open conversation and frees the engine. */
  dispose(): void {
    this.#channel.close();
  }
}
