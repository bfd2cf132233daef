export function deepActiveElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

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
    this.#lender = deepActiveElement();
    this.rest();
  }

  /** Puts the focus on the panel itself, where Enter picks nothing. */
  rest(): void {
    this.#panel.focus({ preventScroll: true });
  }

  giveBack(): void {
    const lender = this.#lender;
    this.#lender = null;
    // A player who has moved on to something else on the page stays there.
    if (!this.holder && document.activeElement !== document.body) return;
    this.holder?.blur();
    if (lender instanceof HTMLElement || lender instanceof SVGElement) lender.focus({ preventScroll: true });
  }
}
