import type { ActionObserver } from './actions.js';
import { expectText, expectType } from './arguments.js';
import { Call } from './calls.js';
import type { Channel } from './channel.js';
import { PalaverError } from './errors.js';
import { writeFiles } from './files.js';
import { NpcHandle } from './npc.js';
import type { AmbientOptions, Npc, NpcOptions } from './npc-types.js';
import type { AssetList, Character, Stage, TypingPlan } from './stage-types.js';
import type {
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
import { planTyping } from './typing.js';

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
    return this.#read(Call.Conversations);
  }

  get waiting(): Waiting {
    return this.#channel.waiting;
  }

  /** The story's own language, and then those of its PO files. */
  get languages(): string[] {
    const { languages } = this.#channel.reader;
    return languages.length > 0 ? [...languages] : [this.language];
  }

  /**
   * The one of `languages` that is in use. Assign any tag at any time: what is showing shows again, and nothing
   * else happens.
   */
  get language(): string {
    return this.#channel.ask(Call.Language);
  }

  set language(tag: string) {
    this.#run(Call.SetLanguage, expectText('The language', tag));
  }

  /** Returns a function that removes the listener. */
  on<Name extends keyof EngineEvents>(name: Name, listener: (event: EngineEvents[Name]) => unknown): () => void {
    this.#channel.session.expectOpen();
    if (name === 'change') this.#channel.session.call(Call.WatchChanges);
    return this.#channel.listeners.add(name, listener);
  }

  /**
   * Replaces the whole story and returns its warnings. The state is kept, and so is the place in an open conversation.
   * If there is an error, it throws and keeps the story before.
   */
  load(files: StoryFiles): Diagnostic[] {
    writeFiles(this.#channel.session, files);
    return this.#read(Call.Load);
  }

  /** The key of the conversation that the open talk is in now, which a jump or a call changes. */
  get conversation(): string | null {
    return this.#channel.ask(Call.Whereabouts) || null;
  }

  /** Opens a conversation, ending the one that is open. With an element's id, it begins there. */
  start(key: string, element = ''): void {
    this.#run(Call.Start, expectText("The conversation's key", key), expectText("The element's id", element));
  }

  /** Dismisses a line that has no responses. */
  advance(): void {
    this.#channel.run(Call.Advance);
  }

  /** Picks a response by its place in the last `choices` event. */
  choose(index: number): void {
    expectType("The response's index", index, 'number');
    this.#channel.run(Call.Choose, index);
  }

  /** Ends the open conversation, if there is one. */
  stop(): void {
    this.#channel.run(Call.Stop);
  }

  /** When each grapheme of the line that is showing appears. `speed` is a multiple of the normal pace. */
  planTyping(speed = 1): TypingPlan {
    if (!(speed > 0)) throw new PalaverError('wrong-argument', 'The typing speed must be above 0.');
    return planTyping(this.#channel.session, this.#channel.lineText, speed);
  }

  /** Fires the line's inline actions up to an offset, each once. Leaving the line fires the rest. */
  reveal(offset = this.#channel.lineText.length): void {
    expectType('The offset', offset, 'number');
    this.#channel.run(Call.Reveal, Math.max(0, Math.min(offset, 2 ** 31)));
  }

  /** Milliseconds that an unhurried reader needs for the line that is showing. */
  get readingTime(): number {
    return this.#channel.session.call(Call.ReadingTime);
  }

  /** Milliseconds that the player has to pick a response, or null. When they are up, call `timeOut`. */
  get timeLimit(): number | null {
    return this.#channel.session.call(Call.TimeLimit) || null;
  }

  timeOut(): void {
    this.#channel.run(Call.TimeOut);
  }

  get stage(): Stage {
    return this.#read(Call.Stage);
  }

  get characters(): Character[] {
    return this.#read(Call.Characters);
  }

  /** What the open conversation may soon need, or with a key, what the start of that one will. */
  assetsAhead(key = ''): AssetList {
    return this.#read(Call.AssetsAhead, expectText("The conversation's key", key));
  }

  /** Plays one of the story's tracks, or none. Another mix of the one that is on takes over at the same position. */
  playMusic(track: string | null, mix = ''): void {
    this.#run(Call.PlayMusic, expectText('The track', track ?? ''), expectText('The mix', mix));
  }

  pauseMusic(): void {
    this.#channel.run(Call.PauseMusic, 1);
  }

  resumeMusic(): void {
    this.#channel.run(Call.PauseMusic, 0);
  }

  /** The last 200 lines, oldest first. */
  get history(): HistoryEntry[] {
    return this.#read(Call.History);
  }

  get canGoBack(): boolean {
    return this.#channel.session.call(Call.CanGoBack) === 1;
  }

  /** Shows the line before with the state rolled back. Returns false where the game has been changed since. */
  back(): boolean {
    return this.#channel.run(Call.Back) === 1;
  }

  /** A variable's value, or undefined if it has none yet. */
  get(name: string): Value | undefined {
    return this.#read<Value | null>(Call.Get, expectText("The variable's name", name)) ?? undefined;
  }

  set(name: string, value: Value): void {
    this.#run(Call.Set, expectText("The variable's name", name), value);
  }

  /** Lets expressions call `name(…)`. It may run more than once for a line, so it should only read. */
  defineFunction(name: string, call: (...args: never[]) => Value | undefined, signature?: Signature): void {
    expectType('The function', call, 'function');
    this.#channel.functions.define(expectText("The function's name", name), call, signature);
  }

  /** The default is Yarn's own, `random_best_least_recently_seen`. */
  setSaliency(saliency: Saliency): void {
    this.#run(Call.SetSaliency, expectText('The saliency', saliency));
  }

  /** Handles one action by name. The story waits for a promise that it returns, and can store its result. */
  defineAction(name: string, handler: (...args: never[]) => unknown): void {
    expectType("The action's name", name, 'string');
    expectType('The handler', handler, 'function');
    this.#channel.session.expectOpen();
    this.#channel.actions.define(name, handler);
  }

  /**
   * Hears every action without counting as its handler, unless it calls `respondWith` before it returns.
   * Returns a function that removes the observer.
   */
  observeActions(observer: ActionObserver): () => void {
    expectType('The observer', observer, 'function');
    this.#channel.session.expectOpen();
    return this.#channel.actions.observe(observer);
  }

  /** Everything that has been played, as JSON. It works at any moment. */
  save(): string {
    return this.#channel.ask(Call.Save, this.#channel.unsentTicket);
  }

  /** Takes up a save, showing its line again if it was made in a conversation. */
  restore(save: string): Restored {
    expectType('The save', save, 'string');
    writeFiles(this.#channel.session, { save });
    return this.#read(Call.Restore);
  }

  /** Puts an NPC into the world. Its conversation is the one that the story's `npcs` gives it, or else its id. */
  addNpc(id: string, { conversation = '', profile = '', x = 0, y = 0, range }: NpcOptions = {}): Npc {
    expectType("The NPC's id", id, 'string');
    expectType('conversation', conversation, 'string');
    expectType('profile', profile, 'string');
    if (range !== undefined) expectType('range', range, 'number');
    const npc = new NpcHandle(this.#channel, id, this.#npcs, (x, y) => {
      this.#channel.session.pass(id, conversation, profile, range);
      return this.#channel.run(Call.AddNpc, x, y);
    });
    npc.rejoin(x, y);
    return npc;
  }

  movePlayer(x: number, y: number): void {
    expectType('x', x, 'number');
    expectType('y', y, 'number');
    this.#channel.run(Call.MovePlayer, x, y);
  }

  /** Lets time pass for barks and talks between NPCs. Call it each frame, once everyone has moved. */
  tick(milliseconds: number): void {
    expectType('The time step', milliseconds, 'number');
    this.#channel.run(Call.Tick, milliseconds);
  }

  /** Has the NPCs within hearing bark about something that has happened. During a conversation, it waits. */
  cue(name: string): void {
    this.#run(Call.Cue, expectText("The cue's name", name));
  }

  setAmbient({ hearing, maxBubbles }: AmbientOptions): void {
    expectType('hearing', hearing ?? 0, 'number');
    expectType('maxBubbles', maxBubbles ?? 0, 'number');
    this.#run(Call.SetAmbient, hearing, maxBubbles);
  }

  /** The closest NPC that the player can talk to now: the one for a "talk" key. */
  get nearestNpc(): Npc | null {
    return this.#npcs[this.#channel.session.call(Call.NearestNpc)] ?? null;
  }

  /** Ends the open conversation and frees the engine. */
  dispose(): void {
    this.#channel.close();
  }

  #run(call: Call, ...values: unknown[]): void {
    this.#channel.session.pass(...values);
    this.#channel.run(call);
  }

  #read<Result>(call: Call, ...values: unknown[]): Result {
    this.#channel.session.pass(...values);
    return JSON.parse(this.#channel.ask(call));
  }
}
