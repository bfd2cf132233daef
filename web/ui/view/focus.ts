export function deepActiveElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Enter or Space would press these. */
export const pressable = 'button, a[href], summary, [role=button], [data-palaver-talk]';

/** Borrows the page's focus for a panel, and gives it back. */
export class FocusLoan {
  readonly #panel: HTMLElement;
  #lender: Element | null = null;

  constructor(panel: HTMLElement) {
    this.#panel = panel;
  }

  /** The focused element, if that is the panel or in it. */
  get holder(): HTMLElement | null {
    const active = deepActiveElement();
    return active instanceof HTMLElement && this.#panel.contains(active) ? active : null;
  }

  borrow(): void {
    if (!this.#isParked) this.#lender = deepActiveElement();
    this.rest();
  }

  /** Puts the focus on the panel itself, where Enter picks nothing. */
  rest(): void {
    this.#panel.focus({ preventScroll: true });
  }

  /** While the panel is away, the game has the keys. But the button that began the talk would begin it again. */
  park(): void {
    if (this.holder && this.#lender?.matches(pressable)) this.#panel.parentElement?.focus({ preventScroll: true });
    else this.giveBack();
  }

  get #isParked(): boolean {
    return deepActiveElement() === this.#panel.parentElement;
  }

  giveBack(): void {
    const lender = this.#lender;
    const holder = this.#isParked ? this.#panel.parentElement : this.holder;
    this.#lender = null;
    // A player who has moved on to something else on the page stays there.
    if (!holder && document.activeElement !== document.body) return;
    holder?.blur();
    if (lender instanceof HTMLElement || lender instanceof SVGElement) lender.focus({ preventScroll: true });
  }
}
