import type { Tool } from '../input/controls.js';
import { createIconButton, createPart } from './dom.js';

const tools: Tool[] = ['back', 'backlog', 'auto', 'skip', 'settings'];

export class Toolbar {
  readonly element = createPart('div', 'toolbar');
  readonly #buttons = {} as Record<Tool, HTMLButtonElement>;

  constructor(onUse: (tool: Tool, byPointer: boolean) => void) {
    for (const tool of tools) {
      const button = createIconButton(tool, ({ detail }) => onUse(tool, detail > 0));
      button.part.add('tool');
      this.#buttons[tool] = this.element.appendChild(button);
    }
  }

  /** A tool that the game has hidden has no shortcut either. */
  press(tool: Tool): void {
    if (this.#buttons[tool].offsetParent) this.#buttons[tool].click();
  }

  show(canGoBack: boolean, canSkip: boolean, switches: Record<'auto' | 'skip', boolean>): void {
    this.#buttons.back.ariaDisabled = `${!canGoBack}`;
    this.#buttons.skip.ariaDisabled = `${!canSkip}`;
    for (const tool of ['auto', 'skip'] as const) {
      this.#buttons[tool].ariaPressed = `${switches[tool]}`;
      this.#buttons[tool].part.toggle('on', switches[tool]);
    }
  }
}
