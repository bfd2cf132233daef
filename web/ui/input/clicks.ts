/** The toolbar and the settings stay put from line to line, and may be clicked in quick succession. */
const isHarmless = ({ target }: Event): boolean => (target as Element).closest('[part~=tool], [part=setting]') !== null;

/** Tells a deliberate click from an accident by how it came about, so that none has to wait out a delay. */
export class ClickFilter {
  #pressedOnThisLine = false;

  constructor(area: HTMLElement) {
    area.addEventListener('pointerdown', () => {
      this.#pressedOnThisLine = true;
    });
    area.addEventListener(
      'click',
      (event) => {
        // A count of 0 is a click made by assistive technology or a script, which has no press.
        const deliberate = event.detail === 0 || (event.detail === 1 && this.#pressedOnThisLine);
        if (!deliberate && !isHarmless(event)) event.stopPropagation();
      },
      true,
    );
    // The second press of a double click would focus the response under it, ready for a stray Enter.
    area.addEventListener('mousedown', (event) => {
      if (isHarmless(event)) return;
      if (event.detail > 1 || !this.#pressedOnThisLine) event.preventDefault();
    });
  }

  /** A press that is already under way was not aimed at what shows now. */
  forgetPress(): void {
    this.#pressedOnThisLine = false;
  }
}
