// Keeps mouse and touch presses on a box from the game, which may listen anywhere up to the window.

const presses = ['pointerdown', 'mousedown', 'touchstart'];
const releases = ['pointerup', 'pointercancel', 'mouseup'];
const clicks = ['click', 'auxclick', 'dblclick', 'contextmenu'];
// A touch's events always go to the element where it began.
const alwaysStopped = [...presses, ...clicks, 'touchmove', 'touchend', 'touchcancel', 'wheel'];

// A pointer or touch event has no click count, so a double click's second press is known by its time and place.
const doubleClick = { milliseconds: 400, mousePixels: 4, touchPixels: 24 };

const boxes = new WeakSet<EventTarget>();
/** Where each pointer's latest press began. An `echo` is a double click's second press, after the box has left. */
const origins = new Map<number, 'box' | 'echo' | 'page'>();
let latestPointer = 0;
/** The last press, unless a press on the page has followed it. */
let boxPress: PointerEvent | null = null;

const isOnBox = (event: Event): boolean => event.composedPath().some((target) => boxes.has(target));
const originOf = (event: Event) => origins.get(event instanceof PointerEvent ? event.pointerId : latestPointer);

function echoes(press: PointerEvent, first: PointerEvent): boolean {
  const distance = Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY);
  const reach = press.pointerType === 'mouse' ? doubleClick.mousePixels : doubleClick.touchPixels;
  return press.timeStamp - first.timeStamp < doubleClick.milliseconds && distance <= reach;
}

function notePress(press: PointerEvent): void {
  if (press.isPrimary) origins.clear();
  latestPointer = press.pointerId;
  const onBox = isOnBox(press);
  const echo = boxPress !== null && echoes(press, boxPress);
  origins.set(press.pointerId, onBox ? 'box' : echo ? 'echo' : 'page');
  if (onBox) boxPress = press;
}

/** Stops what belongs to a press on the box but lands beside it: a release after a drag, or an echo. */
function stopStray(event: Event): void {
  if (event.type === 'pointerdown') notePress(event as PointerEvent);
  if (isOnBox(event)) return;
  if (event.type === 'mousedown' && boxPress?.pointerType === 'mouse') {
    // Here the browser's own count is known, and it overrules the guess.
    origins.set(latestPointer, (event as MouseEvent).detail > 1 ? 'echo' : 'page');
  }
  const origin = origins.get(latestPointer);
  if (event.type === 'mousedown' && origin === 'page') boxPress = null;
  const isClick = clicks.includes(event.type);
  // A click with no count came from a key or a script.
  if (isClick && (event as MouseEvent).detail === 0) return;
  const draggedOff = originOf(event) === 'box' && (isClick || releases.includes(event.type));
  if (origin !== 'echo' && !draggedOff) return;
  event.stopImmediatePropagation();
  // The press would move the focus, and the click might follow a link.
  if (isClick || event.type === 'mousedown') event.preventDefault();
}

function stop(event: Event): void {
  event.stopPropagation();
}

/** A press that began on the game must end there too, or the game would take the button for still held. */
function stopOwnRelease(event: Event): void {
  if (originOf(event) === 'box') event.stopPropagation();
}

export function shieldGame(box: HTMLElement): void {
  boxes.add(box);
  for (const type of alwaysStopped) box.addEventListener(type, stop, { passive: true });
  for (const type of releases) box.addEventListener(type, stopOwnRelease);
  // All boxes share these: adding the same listener again does nothing.
  for (const type of [...presses, ...releases, ...clicks, 'touchend']) addEventListener(type, stopStray, true);
}
