import { Tussle } from './fishing-rules.js';
import { drawTussle } from './fishing-view.js';
import { write } from './language.js';
import { element, showDialog } from './page.js';

const calls = {
  waiting: 'A bite! Hold to reel',
  sulking: 'He sulks. Reel!',
  stirring: 'He stirs...',
  straining: 'Too much strain! Let go!',
  thrashing: 'He thrashes! Let go!',
  landed: 'Landed!',
  snapped: 'The line snapped!',
  escaped: 'He got away!',
};
const reelKeys = [' ', 'Enter', 'e', 'ArrowLeft'];
/** Time to see how it went, and to let go of the key before the next line. */
const outcomeSeconds = 1.4;
const longestStepSeconds = 0.1;

/** Plays the fishing game, and resolves to whether the pike was landed. */
export async function fish(
  hasGloves: boolean,
  onSplash: () => void,
  onOutcome: (hasLanded: boolean) => void,
): Promise<boolean> {
  const dialog = element<HTMLDialogElement>('#fishing');
  const pen = element<HTMLCanvasElement>('#fishing canvas').getContext('2d') as CanvasRenderingContext2D;
  const [giveUp, reel, call] = [element('#give-up'), element('#reel'), element('#fishing-call')];
  const meter = element<HTMLMeterElement>('#fishing meter');
  const tussle = new Tussle(hasGloves);
  let [isReeling, hasBegun, secondsOver, last] = [false, false, 0, performance.now()];

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  function hold(event: Event): void {
    if (event.target === giveUp) return;
    isReeling = hasBegun = true;
    event.preventDefault();
  }
  addEventListener('pointerdown', hold, options);
  addEventListener('keydown', (event) => !event.repeat && reelKeys.includes(event.key) && hold(event), options);
  // A long press is the whole game.
  addEventListener('contextmenu', (event) => event.preventDefault(), options);
  const letGo = () => {
    isReeling = false;
  };
  for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur']) addEventListener(type, letGo, options);
  giveUp.onclick = () => dialog.close();

  function frame(now: number): void {
    if (!dialog.open) return;
    const seconds = Math.max(0, Math.min((now - last) / 1000, longestStepSeconds));
    last = now;
    if (tussle.outcome) secondsOver += seconds;
    else if (hasBegun) tussle.step(seconds, isReeling);
    const state = tussle.outcome ?? (hasBegun ? tussle.call : 'waiting');
    if (dialog.dataset.state !== state) {
      dialog.dataset.state = state;
      write(call, calls[state]);
      if (state === 'thrashing' || tussle.outcome) onSplash();
      if (tussle.outcome) onOutcome(state === 'landed');
    }
    meter.value = tussle.strain;
    reel.classList.toggle('is-held', isReeling);
    drawTussle(pen, tussle, isReeling, now / 1000);
    if (secondsOver > outcomeSeconds) dialog.close();
    else requestAnimationFrame(frame);
  }

  const closed = showDialog(dialog);
  frame(last);
  await closed;
  listening.abort();
  return tussle.outcome === 'landed';
}
