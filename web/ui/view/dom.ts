import { createIcon, type IconName } from './icons.js';

/** Makes an element that the page can style as `::part(part)`. Strings among its children stay text. */
export function createPart<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  part: string,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries({ part, ...attributes })) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A button whose part, icon and word all have this name. */
export function createIconButton(name: IconName, onClick: (event: MouseEvent) => void): HTMLButtonElement {
  const button = createPart('button', name, { type: 'button', class: 'icon', 'data-label': name }, createIcon(name));
  button.addEventListener('click', onClick);
  return button;
}

/** Moves the focus to the next or the previous item, and wraps round. */
export function stepFocus(items: HTMLElement[], direction: 1 | -1, focused: HTMLElement | null): void {
  const current = items.indexOf(focused as HTMLElement);
  const from = current < 0 && direction < 0 ? 0 : current;
  const item = items.at((from + direction) % items.length);
  item?.focus({ preventScroll: true });
  item?.scrollIntoView({ block: 'nearest' });
}
