import { pressable } from '../view/focus.js';
import type { Controls } from './controls.js';

interface Binding {
  run(controls: Controls): void;
  /** Only moving around is harmless to repeat. */
  repeats?: boolean;
}

const confirm: Binding = { run: (controls) => controls.confirm() };
const arrow = (direction: 1 | -1, sideways = false): Binding => ({
  run: (controls) => controls.step(direction, sideways),
  repeats: true,
});
const bindings = new Map<string, Binding>([
  ['Enter', confirm],
  [' ', confirm],
  ['Escape', { run: (controls) => controls.exit() }],
  ['ArrowDown', arrow(1)],
  ['ArrowRight', arrow(1, true)],
  ['ArrowUp', arrow(-1)],
  ['ArrowLeft', arrow(-1, true)],
  ['Backspace', { run: (controls) => controls.use('back') }],
  ['PageDown', { run: (controls) => controls.page(1), repeats: true }],
  ['PageUp', { run: (controls) => controls.page(-1), repeats: true }],
]);

const ownsEveryKey = 'input, textarea, select, :read-write, [role=slider], [role=listbox], [role=menu]';

/** The open boxes, oldest first. */
const openBoxes = new Map<HTMLElement, Controls>();
/** The keys that went down on a box. They stay its own until they come up, even if it has closed by then. */
const heldKeys = new Set<string>();
let lastKey = '';

function bindingOf({ key, code }: KeyboardEvent): Binding | undefined {
  // On an AZERTY keyboard, the number row types digits only with Shift.
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
  return digit ? { run: (controls) => controls.pick(Number(digit) - 1, key === lastKey) } : bindings.get(key);
}

/** The box that has the focus takes every key. Otherwise the newest takes those of its own that the page can spare. */
function recipientOf(event: KeyboardEvent, binding: Binding | undefined): Controls | undefined {
  const path = event.composedPath().filter((target) => target instanceof HTMLElement);
  const focused = path.find((element) => openBoxes.has(element));
  if (focused) return openBoxes.get(focused);
  const newest = [...openBoxes].findLast(([box]) => !box.hasAttribute('embedded'));
  if (!binding || !newest || path[0]?.matches(ownsEveryKey)) return undefined;
  if (binding === confirm && path[0]?.matches(pressable)) return undefined;
  const [box, controls] = newest;
  const inPageDialog = path.some((element) => element.matches('dialog') && !element.contains(box));
  return inPageDialog ? undefined : controls;
}

function onKeyDown(event: KeyboardEvent): void {
  const id = event.code || event.key;
  // The key's release may have gone to another window.
  if (!event.repeat) heldKeys.delete(id);
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const binding = bindingOf(event);
  const controls = recipientOf(event, binding);
  if (!controls && !heldKeys.has(id)) return;
  event.stopImmediatePropagation();
  if (!event.repeat) heldKeys.add(id);
  // What lies behind a box that fills the window may be out of sight.
  if (
    event.key === 'Tab' &&
    controls &&
    ![...openBoxes].some(([box, own]) => own === controls && box.hasAttribute('embedded'))
  ) {
    event.preventDefault();
    controls.tab(event.shiftKey ? -1 : 1);
  }
  if (!binding) return;
  event.preventDefault();
  // A key held since before the box opened was walking the player, and means nothing here.
  if (controls && (!event.repeat || (binding.repeats && heldKeys.has(id)))) binding.run(controls);
  lastKey = event.key;
}

function onKeyUp(event: KeyboardEvent): void {
  // The game must hear the release of a key that it saw go down, or the player would walk on for ever.
  if (!heldKeys.delete(event.code || event.key)) return;
  event.stopImmediatePropagation();
  // A button is clicked when Space comes up, and the focus may be back on the one that opened the box.
  if (event.key === ' ') event.preventDefault();
}

/** All boxes share one pair of listeners, which capture so as to run ahead of the game's. */
export function listenToKeys(): void {
  addEventListener('keydown', onKeyDown, true);
  addEventListener('keyup', onKeyUp, true);
}

/** The box that was opened last. */
export const newestControls = (): Controls | undefined => [...openBoxes.values()].at(-1);

export function claimKeys(box: HTMLElement, controls: Controls): void {
  openBoxes.set(box, controls);
}

export function releaseKeys(box: HTMLElement): void {
  openBoxes.delete(box);
}
