/** What a player can ask of an open box, whatever the device. */
export interface Controls {
  /** Presses the focused response or button, or else goes on with the line. */
  confirm(): void;
  /** Picks the response at this place. */
  pick(index: number): void;
  /** Moves through the responses, or through the line if there are none. */
  step(direction: 1 | -1): void;
  /** Scrolls a long line by a page. */
  page(direction: 1 | -1): void;
  exit(): void;
}
