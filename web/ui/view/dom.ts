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

/** A button whose icon the style sheet draws. */
export function createIconButton(part: string, label: string, onClick: () => void): HTMLButtonElement {
  const button = createPart('button', part, { type: 'button', 'aria-label': label, title: label });
  button.addEventListener('click', onClick);
  return button;
}
