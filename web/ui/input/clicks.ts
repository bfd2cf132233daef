/** The toolbar and the settings stay put from line to line, and may be clicked in quick succession. */
const harmless = '[part~=tool], [part=setting]';

/** In milliseconds: the most between the presses of a double click, and between those of a player who is tapping on. */
const gap = { double: 250, run: 700 };
/** A finger does not come down on quite the same spot. */
const samePixels = 32;

/** Tells a deliberate click from an accident by how it came about. */
export class ClickFilter {
  #pressedOnThisLine = false;
  /** The latest press, unless it picked a response. */
  #last: PointerEvent | undefined;
  #lastHeeded = -Infinity;
  #isInRun = false;

  constructor(area: HTMLElement) {
    area.addEventListener('pointerdown', (press) => {
      const last = this.#last;
      this.#isInRun =
        !!last &&
        press.timeStamp - last.timeStamp < gap.run &&
        Math.hypot(press.clientX - last.clientX, press.clientY - last.clientY) < samePixels;
      this.#last = press;
      this.#pressedOnThisLine = true;
    });
    area.addEventListener(
      'click',
      (event) => {
        // A count of 0 is a click made by assistive technology or a script, which has no press.
        if (event.detail === 0 || (event.target as Element).closest(harmless)) return;
        if (!this.#isDeliberate(event)) return event.stopPropagation();
        this.#lastHeeded = event.timeStamp;
        if ((event.target as Element).closest('[part~=response]')) this.#last = undefined;
      },
      true,
    );
    // An accident would focus the response under it, ready for a stray Enter.
    area.addEventListener('mousedown', (event) => {
      if (!(event.target as Element).closest(harmless) && !this.#isDeliberate(event)) event.preventDefault();
    });
  }

  /** A press that is already under way was not aimed at what shows now. */
  forgetPress(): void {
    this.#pressedOnThisLine = false;
  }

  #isDeliberate({ target, detail, timeStamp }: MouseEvent): boolean {
    // A double click may also have begun on whatever opened the box.
    const isDouble = detail > 1 && (timeStamp - this.#lastHeeded < gap.double || !this.#isInRun);
    const isFinal = (target as Element).closest('[part~=response], [part=exit]');
    return this.#pressedOnThisLine && !isDouble && !(isFinal && this.#isInRun);
  }
}
