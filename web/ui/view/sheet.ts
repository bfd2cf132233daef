import type { HistoryEntry } from 'palaver';
import { createIconButton, createPart, stepFocus } from './dom.js';
import type { SettingsForm } from './settings-form.js';

function createEntry({ speaker, text, choice }: HistoryEntry): HTMLElement {
  const fields = Object.entries({ speaker, text, choice }).filter(([, content]) => content);
  return createPart(
    'div',
    'entry',
    {},
    ...fields.map(([name, content]) => createPart('div', `entry-${name}`, { dir: 'auto' }, content ?? '')),
  );
}

/** The backlog or the settings, laid over the panel. */
export class Sheet {
  readonly element: HTMLElement;
  readonly #title = createPart('div', 'sheet-title', { id: 'sheet-title' });
  readonly #entries = createPart('div', 'entries', { tabindex: '0', role: 'group', 'data-label': 'backlog' });
  readonly #form: SettingsForm;

  constructor(form: SettingsForm, onClose: () => void) {
    this.#form = form;
    const attributes = { role: 'group', 'aria-labelledby': 'sheet-title', hidden: '' };
    this.element = createPart(
      'div',
      'sheet',
      attributes,
      this.#title,
      this.#entries,
      form.element,
      createIconButton('close', onClose),
    );
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  /** Shows the history, or without one the settings. */
  open(title: string, history?: HistoryEntry[]): void {
    this.#title.textContent = title;
    this.#entries.replaceChildren(...(history ?? []).map(createEntry));
    this.#entries.hidden = !history;
    this.#form.element.hidden = Boolean(history);
    this.element.hidden = false;
    this.#entries.scrollTop = this.#entries.scrollHeight;
    (history ? this.#entries : this.#form.inputs[0])?.focus({ preventScroll: true });
  }

  close(): void {
    this.element.hidden = true;
    this.#entries.replaceChildren();
  }

  step(direction: 1 | -1, sideways: boolean, focused: HTMLElement | null): void {
    if (!this.#entries.hidden) this.page(direction / 3);
    else if (sideways && focused instanceof HTMLInputElement && focused.type === 'range') {
      focused.valueAsNumber += getComputedStyle(focused).direction === 'rtl' ? -direction : direction;
      focused.dispatchEvent(new Event('input'));
    } else stepFocus(this.#form.inputs, direction, focused);
  }

  page(pages: number): void {
    this.#entries.scrollTop += pages * this.#entries.clientHeight;
  }
}
