import type { Choice, Line } from './types.js';

const none: readonly never[] = Object.freeze([]);
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Reads a line and its responses. src/session/turn_batch.h describes the layout. */
export class TurnBatch {
  readonly line: Line | null;
  readonly choices: Choice[] = [];
  readonly #numbers: Uint32Array;
  readonly #text: string;
  #numbersRead = 0;
  #textRead = 0;

  constructor(numbers: Uint32Array, text: Uint8Array) {
    this.#numbers = numbers;
    this.#text = decoder.decode(text);
    this.line = this.#flag() ? this.#line() : null;
    for (let count = this.#number(); count > 0; count--) this.choices.push(this.#choice());
  }

  #number(): number {
    return this.#numbers[this.#numbersRead++] as number;
  }

  #flag(): boolean {
    return this.#number() === 1;
  }

  #string(): string {
    const length = this.#number();
    this.#textRead += length;
    return length === 0 ? '' : this.#text.slice(this.#textRead - length, this.#textRead);
  }

  #withExtras<Payload extends object>(payload: Payload): Payload {
    const extras = this.#string();
    return extras ? Object.assign(payload, JSON.parse(extras)) : payload;
  }

  #line(): Line {
    return this.#withExtras({
      seen: this.#flag(),
      again: this.#flag(),
      id: this.#string(),
      speaker: this.#string() || null,
      character: this.#string() || null,
      text: this.#string(),
      face: this.#string() || null,
      language: this.#string() || null,
      speakerLanguage: this.#string() || null,
      spans: none,
      voice: null,
      tags: none,
      actionOffsets: none,
    });
  }

  #choice(): Choice {
    return this.#withExtras({
      enabled: this.#flag(),
      picked: this.#flag(),
      id: this.#string(),
      text: this.#string(),
      reason: this.#string() || null,
      language: this.#string() || null,
      reasonLanguage: this.#string() || null,
      spans: none,
      tags: none,
    });
  }
}
