import type { Engine } from 'palaver';
import { type ActionDetail, emit, emitFault } from './events.js';

/** Follows what the game registers with the engine, and returns a test for whether any of it takes an action. */
function watchHandlers(engine: Engine): (name: string) => boolean {
  const defined = new Set(['wait']);
  const listeners = new Set<unknown>();
  const { defineAction, on } = engine;
  engine.defineAction = (name, handler) => {
    defineAction.call(engine, name, handler);
    defined.add(name);
  };
  engine.on = (name, listener) => {
    const off = on.call(engine, name, listener as () => unknown);
    if (name === 'action') listeners.add(off);
    return () => {
      listeners.delete(off);
      off();
    };
  };
  return (name) => listeners.size > 0 || defined.has(name);
}

/** Sends `palaver-action`. The engine takes the bridge for a handler, so the bridge reports an action that has none. */
export function bridgeActions(engine: Engine, box: HTMLElement, onAction: () => void): void {
  engine.on('action', (action) => {
    onAction();
    const results: unknown[] = [];
    const detail: ActionDetail = { ...action, respondWith: (result) => void results.push(result) };
    const hasHandler = handles(action.name);
    if (emit(box, 'palaver-action', detail) && results.length === 0 && !hasHandler) {
      const message = `Nothing handles the action "${action.name}". Use engine.defineAction(), or call detail.respondWith() in a palaver-action listener.`;
      emitFault(box, { code: 'unhandled-action', message });
    }
    return results.length > 1
      ? Promise.all(results).then((all) => all.find((result) => result !== undefined))
      : results[0];
  });
  const handles = watchHandlers(engine);
}
