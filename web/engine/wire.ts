import type { CoreModule } from './core.js';
import type { Bubble } from './npc-types.js';
import type { Choice, Line, Waiting } from './types.js';

// The reading half of src/bindings/wire.h, which describes the layout.
const lineRecord = 0;
const choicesRecord = 1;
const textRecord = 3;
const languageMask = 0x3fff;
const waitingNames: readonly Waiting[] = [null, 'advance', 'choice', 'host'];

type Pair = [id: string, text: string];
type OnRecord = (name: string, payload: unknown, ticket: number) => void;

const none: readonly never[] = Object.freeze([]);
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export class BatchReader {
  /** The tags of the loaded story. Empty if nothing shows what it is written in. */
  languages: readonly string[] = none;
  readonly #core: CoreModule;
  readonly #onRecord: OnRecord;
  #words: Uint32Array;
  #word = 0;
  #text = '';
  #textOffset = 0;
  #kept: Pair[] = [];

  constructor(core: CoreModule, onRecord: OnRecord) {
    this.#core = core;
    this.#onRecord = onRecord;
    this.#words = core.HEAPU32;
  }

  /** Passes on each record of a batch, and returns what the engine now waits for. */
  read(address: number): Waiting {
    // Memory growth replaces the views, so none is kept between batches.
    this.#words = this.#core.HEAPU32;
    this.#word = address >>> 2;
    const waiting = waitingNames[this.#number()] ?? null;
    const textAddress = this.#number();
    const textSize = this.#number();
    this.#text = textSize > 0 ? decoder.decode(this.#core.HEAPU8.subarray(textAddress, textAddress + textSize)) : '';
    this.#textOffset = 0;
    for (let records = this.#number(); records > 0; records--) {
      const kind = this.#number();
      if (kind === lineRecord) this.#onRecord('line', this.#line(), 0);
      else if (kind === choicesRecord) this.#onRecord('choices', this.#choices(), 0);
      else if (kind === textRecord) this.#onRecord('text', this.#string(), 0);
      else this.#other(this.#string(), this.#json(), this.#number());
    }
    return waiting;
  }

  #other(name: string, payload: unknown, ticket: number): void {
    if (name === 'story') {
      this.#kept = [];
      this.languages = payload as string[];
      return;
    }
    const bubble = payload as Bubble;
    if (name === 'bubble' && bubble.showing) {
      bubble.language = this.#language(Number(bubble.language));
      bubble.speakerLanguage = this.#language(Number(bubble.speakerLanguage));
    }
    this.#onRecord(name, payload, ticket);
  }

  #language(bits: number): string | null {
    // Reading past an array's end is slow.
    return this.languages.length > 0 ? (this.languages[bits & languageMask] as string) : null;
  }

  #number(): number {
    return this.#words[this.#word++] as number;
  }

  #string(): string {
    const start = this.#textOffset;
    this.#textOffset += this.#number();
    return this.#text.slice(start, this.#textOffset);
  }

  #pair(): Pair {
    const how = this.#number();
    if (how >= 2) return this.#kept[how - 2] as Pair;
    const pair: Pair = [this.#string(), this.#string()];
    if (how === 1) this.#kept.push(pair);
    return pair;
  }

  #json(): unknown {
    const json = this.#string();
    return json === '' ? undefined : JSON.parse(json);
  }

  #line(): Line {
    const flags = this.#number();
    const said = this.#pair();
    const sayer = this.#pair();
    const line: Line = {
      id: said[0],
      speaker: sayer[1] || null,
      character: sayer[0] || null,
      text: said[1],
      face: this.#string() || null,
      spans: none,
      voice: null,
      tags: none,
      actionOffsets: none,
      language: this.#language(flags >>> 3),
      speakerLanguage: this.#language(flags >>> 17),
      seen: (flags & 1) !== 0,
      again: (flags & 2) !== 0,
    };
    return flags & 4 ? Object.assign(line, this.#json()) : line;
  }

  #choices(): Choice[] {
    const choices: Choice[] = [];
    for (let count = this.#number(); count > 0; count--) {
      const flags = this.#number();
      const said = this.#pair();
      const choice: Choice = {
        id: said[0],
        text: said[1],
        spans: none,
        tags: none,
        enabled: (flags & 1) !== 0,
        picked: (flags & 2) !== 0,
        reason: null,
        language: this.#language(flags >>> 3),
        reasonLanguage: this.#language(flags >>> 17),
      };
      choices.push(flags & 4 ? Object.assign(choice, this.#json()) : choice);
    }
    return choices;
  }
}
