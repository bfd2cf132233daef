/** The browser does nothing for a key that a script presses, so this does what it would have done. */
function press(event: KeyboardEvent): void {
  const target = document.activeElement;
  if (!target?.dispatchEvent(event)) return;
  const { key, shiftKey } = event;
  if (key === 'Backspace') document.execCommand('delete');
  else if (key === 'Escape') target.closest('dialog')?.requestClose();
  else if (key === 'Enter' && target instanceof HTMLButtonElement) target.click();
  else if (key === 'Enter') document.execCommand('insertLineBreak');
  else if (key === 'ArrowLeft' || key === 'ArrowRight') {
    getSelection()?.modify(shiftKey ? 'extend' : 'move', key === 'ArrowLeft' ? 'left' : 'right', 'character');
  }
}

/**
 * Holds back what is typed while a command waits for the worker, and then plays it into whatever has the focus.
 * Without it, the first letters of a new response would land in the line before.
 */
export class TypeAhead {
  #held: (string | KeyboardEvent)[] = [];
  #running = 0;
  #listening = new AbortController();

  async during(command: () => Promise<unknown>): Promise<void> {
    if (this.#running++ === 0) {
      this.#listening = new AbortController();
      const options = { capture: true, signal: this.#listening.signal };
      window.addEventListener('keydown', this.#holdKey, options);
      window.addEventListener('beforeinput', this.#holdText, options);
    }
    try {
      await command();
    } finally {
      if (--this.#running === 0) this.#listening.abort();
      this.#release();
    }
  }

  #holdKey = (event: KeyboardEvent): void => {
    const isChord = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    // The browser's own keys, such as those that paste or move the focus, cannot be played later.
    if (event.isComposing || event.key === 'Tab' || (isChord && /^[cvxrtw]$/i.test(event.key))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.#held.push([...event.key].length === 1 && !isChord ? event.key : new KeyboardEvent('keydown', event));
  };

  /** Text that comes with no key, as from a paste or an emoji picker. */
  #holdText = (event: InputEvent): void => {
    if (!event.cancelable || event.data === null) return;
    event.preventDefault();
    this.#held.push(event.data);
  };

  #release(): void {
    while (this.#running === 0) {
      const next = this.#held.shift();
      if (next === undefined) return;
      if (typeof next === 'string') document.execCommand('insertText', false, next);
      else press(next);
    }
  }
}
