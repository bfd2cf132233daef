/**
 * `Call` in src/bindings/session.h, in its order. Each comment gives the numbers that go with the call, then in
 * brackets the values that are passed before it, and after an arrow its result: a number, text or JSON.
 */
export enum Call {
  /** size (name) → where to write the file's bytes, or 0 if it is past a limit */
  AddFile,
  /** size → the same, for the file that was added last */
  ResizeFile,
  /** → JSON */
  Load,
  /** → JSON */
  Conversations,
  /** → text */
  Whereabouts,
  /** (key, element) */
  Start,
  Advance,
  /** index */
  Choose,
  Stop,
  ShutDown,
  /** ticket (result) */
  FinishAction,
  /** ticket (reason) */
  FailAction,
  /** → 0 or 1 */
  CanGoBack,
  /** → 0 or 1 */
  Back,
  /** → JSON */
  History,
  /** offset */
  Reveal,
  /** → milliseconds */
  TimeLimit,
  TimeOut,
  /** → milliseconds */
  ReadingTime,
  /** graphemes → where to write their ends, with room for one more number */
  ReserveSteps,
  /** speed */
  PlanTyping,
  /** → JSON */
  Stage,
  /** → JSON */
  Characters,
  /** (key) → JSON */
  AssetsAhead,
  /** (track, mix) */
  PlayMusic,
  /** 0 or 1 */
  PauseMusic,
  /** → text */
  Language,
  /** (tag) */
  SetLanguage,
  /** (name) → JSON */
  Get,
  /** (name, value) */
  Set,
  WatchChanges,
  /** (name, types) */
  DefineFunction,
  /** (name) */
  SetSaliency,
  /** unsent ticket → text */
  Save,
  /** → JSON. It reads the one file that has been added. */
  Restore,
  /** x, y (id, conversation, profile, range) → slot */
  AddNpc,
  /** slot */
  RemoveNpc,
  /** slot, x, y */
  MoveNpc,
  /** x, y */
  MovePlayer,
  /** milliseconds */
  Tick,
  /** (name) */
  Cue,
  /** slot (name) */
  CueNpc,
  /** (hearing, maxBubbles) */
  SetAmbient,
  /** slot → 0 or 1 */
  IsChatting,
  /** slot → 0 or 1 */
  CanTalk,
  /** slot → TalkResult */
  TalkTo,
  /** → slot */
  NearestNpc,
}
