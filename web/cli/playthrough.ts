import type { Choice, Fault, Line, Value } from 'palaver';
import type { Move, RouteWalk, Workbench } from 'palaver/tools';
import { counted, parseValue } from '../tools/text.js';
import { UsageError } from './errors.js';
import type { Script } from './play-command.js';

/** Something that happened in a play. */
export type Entry =
  | { type: 'start'; conversation: string }
  | ({ type: 'line' } & Pick<Line, 'id' | 'speaker' | 'text' | 'spans' | 'face'>)
  | { type: 'choices'; choices: Choice[]; timeLimit: number | null }
  | { type: 'choose'; choice: number; text: string | null }
  | { type: 'action'; name: string; args: Value[]; text: string }
  | { type: 'end'; reason: string }
  | ({ type: 'error' } & Omit<Fault, 'cause'>)
  | { type: 'stop'; reason: 'no-choice' | 'endless' };

function applySetting(engine: Workbench, setting: string): void {
  const [, name, text] = /^\s*\$?([^=\s]+)\s*=(.*)$/s.exec(setting) ?? [];
  if (name === undefined || text === undefined) throw new UsageError(`--set takes NAME=VALUE, not "${setting}".`);
  engine.set(name, typeof engine.get(name) === 'string' ? text : parseValue(text));
}

function findKey(given: string, keys: string[]): string {
  if (keys.includes(given)) return given;
  try {
    return keys.find((key) => key === JSON.parse(given)) ?? given;
  } catch {
    // It is no JSON string either, and the engine will name the nearest key.
    return given;
  }
}

/** With no key given, Yarn's custom is `Start`, and otherwise the first will do. */
function defaultKey(keys: string[]): string {
  const key = keys.includes('Start') ? 'Start' : keys[0];
  if (key === undefined) throw new UsageError('These files hold no conversation to play.');
  return key;
}

/** A play of a loaded story with no game, and all that has happened in it. */
export class Playthrough {
  readonly entries: Entry[] = [];
  readonly walk: RouteWalk;
  readonly #engine: Workbench;
  #choices: Choice[] = [];

  constructor(engine: Workbench, script: Script) {
    this.#engine = engine;
    const keys = engine.conversations;
    const starts = script.starts.length > 0 ? script.starts.map((key) => findKey(key, keys)) : [defaultKey(keys)];
    this.walk = engine.walk({ ...script, starts });
    engine.rehearse(script.luck);
    for (const setting of script.settings) applySetting(engine, setting);

    const note = (entry: Entry) => void this.entries.push(entry);
    engine.on('line', ({ id, speaker, text, spans, face }) => note({ type: 'line', id, speaker, text, spans, face }));
    engine.on('choices', (choices) => {
      this.#choices = choices;
      note({ type: 'choices', choices, timeLimit: engine.timeLimit });
    });
    engine.on('action', (action) => note({ type: 'action', ...action }));
    engine.on('end', ({ reason }) => note({ type: 'end', reason }));
    engine.on('error', ({ cause: _cause, ...fault }) => note({ type: 'error', ...fault }));
    // Whoever shows the entries to a person does the waiting.
    engine.defineAction('wait', (seconds: unknown) => {
      if (typeof seconds !== 'number') throw new Error('it needs a number of seconds.');
    });
  }

  get waiting(): Workbench['waiting'] {
    return this.#engine.waiting;
  }

  get failed(): boolean {
    return this.entries.some(({ type }) => type === 'error');
  }

  /** Why a choice cannot be made now, or null if it can. */
  objectionTo(choice: number): string | null {
    if (choice === 0) return this.#engine.timeLimit ? null : '0 lets the time run out, but there is no time limit.';
    const response = this.#choices[choice - 1];
    if (!response) return `There is no response ${choice}. Pick from 1 to ${this.#choices.length}.`;
    if (response.enabled) return null;
    return `Response ${choice}, "${response.text}", is locked${response.reason ? ` (${response.reason})` : ''}.`;
  }

  make(move: Move): void {
    if (move.kind === 'choose') {
      const objection = this.objectionTo(move.choice);
      if (objection) throw new UsageError(`Choice ${this.walk.played.choices.length + 1} of --choose: ${objection}`);
      this.entries.push({ type: 'choose', choice: move.choice, text: this.#choices[move.choice - 1]?.text ?? null });
    }
    const before = this.entries.length;
    this.walk.make(move);
    // It is noted afterwards, as the engine may refuse the key.
    if (move.kind === 'start') this.entries.splice(before, 0, { type: 'start', conversation: move.key });
  }

  /** Plays all that is left of the script. */
  playOut(): void {
    for (let move = this.walk.next; move; move = this.walk.next) this.make(move);
    if (this.waiting) this.entries.push({ type: 'stop', reason: this.waiting === 'choice' ? 'no-choice' : 'endless' });
    // An error in the story is the cause of whatever is left over.
    if (!this.failed) this.#refuseLeftovers();
  }

  #refuseLeftovers(): void {
    const { starts, choices, leaves } = this.walk.remaining;
    if (choices.length > 0) {
      const used = counted(this.walk.played.choices.length, 'choice');
      throw new UsageError(`The play took ${used}, so --choose has ${choices.join(',')} left over.`);
    }
    if (leaves.length > 0) throw new UsageError(`The play stopped before line ${leaves[0]}, which --leave names.`);
    if (starts.length > 0) throw new UsageError(`"${starts[0]}" never started, as the one before it is still open.`);
  }
}
