/**
 * Holds back what is typed while a command waits for the worker, and then plays it into whatever has the focus.
 * Without it, the first letters of a new response would land in the line before.
 */
export class TypeAhead {
  #held: (string | KeyboardEvent)[] = [];
  #running = 0;

  async during(command: () => Promise<unknown>): Promise<void> {
    if (this.#running++ === 0) window.addEventListener('keydown', this.#hold, true);
    try {
      await command();
    } finally {
      if (--this.#running === 0) window.removeEventListener('keydown', this.#hold, true);
      this.#release();
    }
  }

  #hold = (event: KeyboardEvent): void => {
    const isChord = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    // The browser's own keys, such as those that paste or move the focus, cannot be played later.
    if (event.isComposing || event.key === 'Tab' || (isChord && /^[cvxrtw]$/i.test(event.key))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.#held.push([...event.key].length === 1 && !isChord ? event.key : new KeyboardEvent('keydown', event));
  };

  #release(): void {
    while (this.#running === 0) {
      const next = this.#held.shift();
      if (next === undefined) return;
      if (typeof next === 'string') document.execCommand('insertText', false, next);
      else if (document.activeElement?.dispatchEvent(next)) {
        if (next.key === 'Backspace') document.execCommand('delete');
        if (next.key === 'Enter' && next.shiftKey) document.execCommand('insertLineBreak');
      }
    }
  }
}
