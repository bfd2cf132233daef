import type { TypingPlan } from 'palaver';

export interface TypingHooks {
  /** More of the text shows. */
  onStep(end: number, blip: boolean): void;
  onDone(): void;
}

/** After a stall or a hidden tab, the typing goes on from where it was. */
const longestFrame = 100;

/** Plays the core's typing plan against the frame clock. Returns a function that stops it. */
export function playTyping({ steps, duration }: TypingPlan, { onStep, onDone }: TypingHooks): () => void {
  let next = 0;
  let elapsed = 0;
  let before: number | undefined;
  let stopped = false;
  let request = requestAnimationFrame(frame);

  function frame(now: number): void {
    elapsed += Math.min(now - (before ?? now), longestFrame);
    before = now;
    let end = 0;
    let blip = false;
    for (let step = steps[next]; step && step.time <= elapsed; step = steps[++next]) {
      end = step.end;
      blip ||= step.blip;
    }
    if (end) onStep(end, blip);
    if (stopped) return;
    if (elapsed >= duration) onDone();
    else request = requestAnimationFrame(frame);
  }

  return () => {
    stopped = true;
    cancelAnimationFrame(request);
  };
}
