/** An element of index.html. */
export function element<Kind extends HTMLElement = HTMLElement>(selector: string): Kind {
  const found = document.querySelector<Kind>(selector);
  if (!found) throw new Error(`index.html has no ${selector}.`);
  return found;
}

/** Opens a dialog, keeps its keys from the village, and resolves when it has closed. */
export function showDialog(dialog: HTMLDialogElement): Promise<unknown> {
  dialog.onkeydown = (event) => {
    event.stopPropagation();
    // The key that dismissed the last line may still be down.
    if (event.repeat) event.preventDefault();
  };
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
}
