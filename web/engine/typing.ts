import { Call } from './calls.js';
import type { Session } from './session.js';
import type { TypingPlan } from './stage-types.js';

let segmenter: Intl.Segmenter | undefined;

function graphemeEnds(text: string): number[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ index, segment }) => index + segment.length);
}

/** Gives the core the graphemes of its line, and reads back when each appears. */
export function planTyping(session: Session, text: string, speed: number): TypingPlan {
  const { core } = session;
  const ends = graphemeEnds(text);
  const first = session.call(Call.ReserveSteps, ends.length) >>> 2;
  core.HEAPU32.set(ends, first);
  session.call(Call.PlanTyping, speed);
  const word = (index: number): number => core.HEAPU32[first + index] as number;
  return {
    steps: ends.map((end, index) => ({ end, time: word(index) >>> 1, blip: (word(index) & 1) === 1 })),
    duration: word(ends.length) >>> 1,
  };
}
