import type { Controls } from './controls.js';
import { newestControls } from './keyboard.js';

/** By the standard mapping's button numbers. */
const bindings: Record<number, (controls: Controls) => void> = {
  0: (controls) => controls.confirm(),
  1: (controls) => controls.exit(),
  2: (controls) => controls.use('auto'),
  3: (controls) => controls.use('backlog'),
  4: (controls) => controls.use('back'),
  5: (controls) => controls.use('skip'),
  9: (controls) => controls.use('settings'),
  12: (controls) => controls.step(-1),
  13: (controls) => controls.step(1),
  14: (controls) => controls.step(-1, true),
  15: (controls) => controls.step(1, true),
};
/** A stick must come most of the way back before it counts again, or it would chatter at the threshold. */
const tilt = { press: 0.6, release: 0.3 };

let request = 0;
let held = new Set<number>();

/** The buttons that are down, with the left stick as the direction pad. Null if there is no gamepad. */
function readButtons(): Set<number> | null {
  let pads: Gamepad[];
  try {
    pads = navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame's permissions policy may forbid gamepads.
    return null;
  }
  const down = new Set<number>();
  for (const { buttons, axes } of pads) {
    for (const [index, { pressed }] of buttons.entries()) if (pressed) down.add(index);
    const [x = 0, y = 0] = axes;
    for (const [index, push] of [-y, y, -x, x].entries()) {
      if (push > (held.has(12 + index) ? tilt.release : tilt.press)) down.add(12 + index);
    }
  }
  return pads.length > 0 ? down : null;
}

function poll(): void {
  const down = readButtons();
  if (!down) return;
  request = requestAnimationFrame(poll);
  const pressed = [...down].find((button) => !held.has(button));
  held = down;
  const controls = newestControls();
  if (controls && pressed !== undefined) bindings[pressed]?.(controls);
}

/** Call when a box opens or closes. It polls only while one is open and a gamepad is connected. */
export function watchGamepads(): void {
  addEventListener('gamepadconnected', watchGamepads);
  cancelAnimationFrame(request);
  const down = newestControls() && readButtons();
  if (!down) return;
  // The press that opened the box was the game's.
  held = down;
  request = requestAnimationFrame(poll);
}
