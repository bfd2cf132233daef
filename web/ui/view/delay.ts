/** One pending call, which the next replaces. */
export class Delay {
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Calls back once the time is up and `after` has resolved. */
  set(milliseconds: number, callback: () => void, after?: Promise<void>): void {
    this.cancel();
    const timer = setTimeout(async () => {
      await after;
      if (this.#timer === timer) callback();
    }, milliseconds);
    this.#timer = timer;
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
