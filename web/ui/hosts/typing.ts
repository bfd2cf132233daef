/** Whether a key is being typed into one of the page's fields, and so is not meant for the game. */
export function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches('textarea, select, :read-write');
}
