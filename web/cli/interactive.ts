import { once } from 'node:events';
import { clearLine, createInterface, cursorTo, moveCursor } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Move } from 'palaver/tools';
import { entryText } from './entry-text.js';
import type { Playthrough } from './playthrough.js';
import { paint, print } from './terminal.js';

/** Prompts and answers are rubbed out, which leaves the screen reading like the transcript. */
function rubOut(linesUp: number): void {
  if (process.env.TERM === 'dumb') return;
  moveCursor(process.stdout, 0, -linesUp);
  cursorTo(process.stdout, 0);
  clearLine(process.stdout, 0);
}

/** Asks a person for each move. Quitting counts as walking out, so that a recording ends at the same line. */
class Console {
  readonly #play: Playthrough;
  readonly #input = createInterface({ input: process.stdin, output: process.stdout });
  /** Those that were typed ahead of their question. */
  readonly #answers: string[] = [];
  readonly #closed = new AbortController();
  #shown = 0;
  #hasQuit = false;

  constructor(play: Playthrough) {
    this.#play = play;
    this.#input.on('line', (answer) => {
      rubOut(1);
      this.#answers.push(answer.trim().toLowerCase());
    });
    this.#input.on('close', () => this.#closed.abort());
  }

  async run(): Promise<void> {
    print(paint('Enter goes on, a number picks a response, and q quits.', 'dim'), '');
    try {
      while (!this.#hasQuit) {
        const scripted = this.#play.walk.next;
        const move = this.#play.waiting && scripted?.kind !== 'leave' ? await this.#askMove() : scripted;
        if (!move) return;
        this.#play.make(move);
        await this.#showNews();
      }
    } finally {
      this.#input.close();
    }
  }

  async #showNews(): Promise<void> {
    for (const entry of this.#play.entries.slice(this.#shown)) {
      print(...entryText(entry, paint));
      const seconds = entry.type === 'action' && entry.name === 'wait' ? entry.args[0] : undefined;
      // It is rejected only by quitting, which cuts the wait short.
      if (typeof seconds === 'number') await sleep(1000 * Math.max(0, seconds), null, this.#closed).catch(() => {});
    }
    this.#shown = this.#play.entries.length;
  }

  async #ask(prompt: string): Promise<string> {
    if (this.#answers.length === 0 && !this.#closed.signal.aborted) {
      this.#input.setPrompt(paint(prompt, 'dim'));
      this.#input.prompt();
      // It is rejected only by Ctrl+C or the end of input, which is taken for quitting.
      await once(this.#input, 'line', this.#closed).catch(() => rubOut(0));
    }
    return this.#answers.shift() ?? 'q';
  }

  async #askMove(): Promise<Move> {
    const isChoice = this.#play.waiting === 'choice';
    for (;;) {
      const answer = await this.#ask(isChoice ? 'number> ' : 'Enter> ');
      if (/^(q|quit|exit)$/.test(answer)) {
        this.#hasQuit = true;
        return { kind: 'leave' };
      }
      if (!isChoice) return { kind: 'advance' };
      // One Enter too many is no mistake.
      if (answer === '') continue;
      const choice = Number.parseInt(answer, 10);
      const objection = /^\d+\.?$/.test(answer) ? this.#play.objectionTo(choice) : "Type a response's number, or q.";
      if (!objection) return { kind: 'choose', choice };
      print(paint(objection, 'yellow'));
    }
  }
}

export const playInteractively = (play: Playthrough): Promise<void> => new Console(play).run();
