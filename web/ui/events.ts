import type { Action, Engine, EngineEvents, Fault } from 'palaver';
import type { Settings } from './settings.js';

export interface ActionDetail extends Action {
  /** Handles the action, during the event. The story waits for a promise, and can store the result. */
  respondWith(result?: unknown): void;
}

/** Each event of the engine as a DOM event, with the engine's payload as its `detail`. */
export type PalaverBoxEventMap = {
  [Name in Exclude<keyof EngineEvents, 'action'> as `palaver-${Name}`]: CustomEvent<
    EngineEvents[Name] extends undefined ? null : EngineEvents[Name]
  >;
} & {
  'palaver-load': CustomEvent<{ conversations: string[] }>;
  'palaver-action': CustomEvent<ActionDetail>;
  'palaver-settings': CustomEvent<Settings>;
};

declare global {
  // The events bubble, so they are typed on every element, the document and the window.
  interface GlobalEventHandlersEventMap extends PalaverBoxEventMap {}
}

const forwarded = ['line', 'choices', 'stage', 'change', 'pause', 'end', 'resume'] as const;

/** Returns false if a listener called `preventDefault()`, which only `palaver-error` and `palaver-action` allow. */
export function emit(box: HTMLElement, type: keyof PalaverBoxEventMap, detail: unknown): boolean {
  const init = {
    detail,
    bubbles: true,
    composed: true,
    cancelable: type === 'palaver-error' || type === 'palaver-action',
  };
  // Nothing bubbles from a removed box, and a game that missed its `palaver-resume` would stay paused.
  const targets = box.isConnected ? [box] : [box, box.ownerDocument];
  return targets.map((target) => target.dispatchEvent(new CustomEvent(type, init))).every(Boolean);
}

/** Sends `palaver-error` and logs the fault. Returns false if the page has taken it over. */
export function emitFault(box: HTMLElement, fault: Fault): boolean {
  const unhandled = emit(box, 'palaver-error', fault);
  if (unhandled) console.error(`Palaver: ${fault.message}`, fault.cause ?? fault);
  return unhandled;
}

export function forwardEvents(engine: Engine, box: HTMLElement): void {
  for (const name of forwarded) engine.on(name, (detail) => void emit(box, `palaver-${name}`, detail));
}
