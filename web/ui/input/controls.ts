export type Tool = 'back' | 'backlog' | 'auto' | 'skip' | 'settings';

/** What a player can ask of an open box, whatever the device. */
export interface Controls {
  /** Presses the focused response or button, or else goes on with the line. */
  confirm(): void;
  /** Picks the response at this place. `isRepeated` says that the key before was the same. */
  pick(index: number, isRepeated: boolean): void;
  /** Moves the focus on within the box. */
  tab(direction: 1 | -1): void;
  /** Moves through the responses, or through the line if there are none. Sideways, it moves a slider. */
  step(direction: 1 | -1, sideways?: boolean): void;
  /** Scrolls a long line by a page. */
  page(direction: 1 | -1): void;
  /** Presses one of the toolbar's buttons, if the game offers it. */
  use(tool: Tool): void;
  /** Closes the backlog or the settings, or else leaves the conversation. */
  exit(): void;
}
