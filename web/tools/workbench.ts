import type { MainModule, ToolSession } from 'palaver-glue';
import { expectText, expectType } from '../engine/arguments.js';
import { Channel } from '../engine/channel.js';
import { Engine } from '../engine/engine.js';
import { writeFiles } from '../engine/files.js';
import type { Diagnostic, StoryFiles } from '../engine/types.js';

import { SpeechDocument } from './document.js';
import { beginWalk } from './replay.js';
import type {
  CheckOptions,
  FixedAnswers,
  ImportedString,
  NewEntry,
  OldEntry,
  PatchReport,
  Replay,
  Report,
  Route,
  RouteWalk,
  Survey,
  TagEdit,
} from './types.js';

/** An engine with the writer's tools. */
export class Workbench extends Engine {
  readonly #core: MainModule;
  readonly #channel: Channel<ToolSession>;

  /** @internal */
  constructor(core: MainModule, seed: number) {
    const channel = new Channel((callbacks) => new core.ToolSession(seed, callbacks));
    super(channel);

    this.#core = core;
    this.#channel = channel;
  }

  get #session(): ToolSession {
    return this.#channel.session;
  }

  /** Everything that is wrong with a story, load errors included. The story that is loaded stays as it is. */
  check(files: StoryFiles, options: CheckOptions = {}): Report {
    const { moves = 20_000_000, megabytes = 256, seed = 1, onProgress, ask, searchesAll = true } = options;
    const { file = '', line = 0, column = 1 } = ask ?? {};
    expectType('file', file, 'string');
    for (const [name, value] of Object.entries({ moves, megabytes, seed, line, column }))
      expectType(name, value, 'number');
    writeFiles(this.#session, files);
    // Nothing may be thrown through the WASM, so it waits until that has returned.
    const thrown: unknown[] = [];
    const progress = (share: number) => {
      try {
        onProgress?.(share);
      } catch (error) {
        thrown.push(error);
      }
    };
    const report = this.#session.check(moves, megabytes || 1, seed, progress, file, line, column, searchesAll);

    if (thrown.length > 0) throw thrown[0];
    return report;
  }

  /** What saves from the `released` files would lose or repeat in `files`. Throws if either story has an error. */
  checkPatch(files: StoryFiles, released: StoryFiles): PatchReport {
    this.#loadReleased(released);
    writeFiles(this.#session, files);
    return this.#channel.run((session) => session.checkPatch());
  }

  /**
   * The edits that give every line of the scripts a tag of its own, each file's in order. Of a line and its copy, the one
   * that the `released` files have keeps its tag, or else the first.
   */
  tag(files: StoryFiles, released: StoryFiles = {}): TagEdit[] {
    this.#loadReleased(released);
    writeFiles(this.#session, files);
    const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
    return this.#channel.run((session) => session.tag((high >>> 11) * 2 ** 32 + low));
  }

  #loadReleased(files: StoryFiles): void {
    writeFiles(this.#session, files);
    this.#channel.run((session) => session.loadReleased());
  }

  /** Works on a story with errors too. The map is of the file named, if any. */
  survey(files: StoryFiles, mappedFile = ''): Survey {
    const name = expectText("The file's name", mappedFile);
    writeFiles(this.#session, files);
    return this.#session.survey(name);
  }

  /** Whether a file is well-formed JSON with none of a story's shapes, such as a map or a `package.json`. */
  isOtherJson(name: string, content: StoryFiles[string]): boolean {
    writeFiles(this.#session, { [expectText("The file's name", name)]: content });
    return this.#session.isOtherJson();
  }

  openDocument(name: string, text: string): SpeechDocument {
    return new SpeechDocument(this.#core, name, text);
  }

  /** Loads a story without the lines of Yarn that have errors, and returns those among the warnings. */
  loadAsFarAsItGoes(files: StoryFiles): Diagnostic[] {
    writeFiles(this.#session, files);
    return this.#channel.run((session) => session.loadAsFarAsItGoes());
  }

  /** What the PO files of one language should hold for the loaded story, given the entries that they hold now. */
  updateStrings(entries: OldEntry[] = [], files: string[] = []): NewEntry[] {
    // Nothing may be thrown through the WASM, so the strings are checked here.
    return this.#session.updateStrings(
      entries.map((entry) => ({
        ...entry,
        context: expectText("An entry's context", entry.context),
        source: expectText("An entry's source", entry.source),
        file: Number(entry.file ?? 0),
      })),
      files.map((name) => expectText("A file's name", name)),
    );
  }

  /** The translations for the loaded story that are in the rows of one of Yarn Spinner's string tables. */
  importYarnStrings(rows: { id: string; text: string }[]): ImportedString[] {
    return this.#session.importYarnStrings(
      rows.map(({ id }) => expectText("A row's id", id)),
      rows.map(({ text }) => expectText("A row's text", text)),
    );
  }

  /**
   * Plays the loaded story with no game, until the next load: the functions, action results and variables that the game
   * would supply come from the story's `host`, or are guessed. `luck` is that of a finding.
   */
  rehearse(luck: number[] = []): void {
    this.#session.rehearse(luck);
  }

  /** For playing the loaded story with no game on an engine that cannot rehearse: the first value that `rehearse` gives. */
  fixedAnswers(): FixedAnswers {
    return this.#session.fixedAnswers();
  }

  /** Begins to follow a route, in place of any walk before. Nothing is played until the walk makes a move. */
  walk(route: Route): RouteWalk {
    return beginWalk(this.#channel, route);
  }

  /** Remembers a place in the loaded story, for `startAtPin`. */
  pinStart(key: string, element = ''): void {
    this.#session.pinStart(expectText("The conversation's key", key), expectText("The element's id", element));
  }

  /** Starts at the pinned place, or at what has become of it in a story that has been loaded since. */
  startAtPin(): void {
    this.#channel.run((session) => session.startAtPin());
  }

  /**
   * Plays to a finding on the loaded story, which has not been played yet. It stops where the replay's choices run out.
   * Its actions need no handlers, and from now on `wait` takes no time.
   */
  replay(replay: Omit<Replay, 'steps'>): void {
    this.rehearse(replay.luck);
    this.defineAction('wait', () => {});
    const stopStandingIn = this.observeActions((_action, respondWith) => respondWith());
    try {
      const walk = this.walk(replay);
      for (let move = walk.next; move; move = walk.next) walk.make(move);
    } finally {
      stopStandingIn();
    }
  }
}
