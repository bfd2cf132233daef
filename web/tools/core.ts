import type { CoreModule, Session, SessionClass } from '../engine/core.js';

/** `ToolSession` in src/bindings/tools. */
export interface ToolSession extends Session {
  check(moves: number, megabytes: number, seed: number, progress: (share: number) => void): void;
  rehearse(luck: number[]): void;
}

export interface ToolsModule extends CoreModule {
  ToolSession: SessionClass;
}
