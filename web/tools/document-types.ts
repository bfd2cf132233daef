export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** The keys from a file's root to a value. */
export type Path = (string | number)[];

/** For showing only: JavaScript reorders number-like keys, so change a part by its path, never by writing these back. */
export type Fields = Record<string, Json>;

export interface Outline {
  /** False if the JSON is broken, and can only be edited as text. */
  valid: boolean;
  /** The reader that a load would pick. Only speech can be edited in parts. */
  format: 'speech' | 'scene' | 'act' | 'definitions';
  conversations: { key: string; path: Path; name: string; size: number }[];
  /** The file's top-level keys, such as `variables` and `npcs`. */
  fields: Fields;
}

export interface WrittenResponse {
  id: string;
  path: Path;
  fields: Fields;
}

export interface WrittenElement extends WrittenResponse {
  /** For a candidate of a group, the group's id. */
  group: string | null;
  /** The id of the character who says it, or nothing. */
  speaker: string;
  isStart: boolean;
  /** Whether nothing was ever written in it, and it is not the start. */
  isBlank: boolean;
  responses: WrittenResponse[];
}

export interface WrittenLink {
  kind: 'followup' | 'else' | 'branch' | 'call' | 'jump' | 'nextStart';
  conversation: string;
  element: string;
  response: string | null;
  toConversation: string;
  /** Null for that conversation's start. It may name an element that is not there. */
  toElement: string | null;
  /** Of the key that makes the link. */
  path: Path;
}

/** A link as a graph has it. A group has one to each of its candidates. */
export interface GraphLink extends Omit<WrittenLink, 'kind'> {
  kind: WrittenLink['kind'] | 'group';
  /** The id that it names in this conversation. Null if it leads to another. */
  target: string | null;
  /** Whether no element has that id. */
  isMissing: boolean;
  /** Of a branch's arm or a group's candidate. */
  condition: Json;
}

export interface Graph {
  key: string;
  path: Path;
  start: string | null;
  fields: Fields;
  elements: WrittenElement[];
  links: GraphLink[];
}

export interface Match {
  conversation: string;
  element: string;
  text: string;
}

export interface Location {
  conversation: string | null;
  element: string | null;
  response: string | null;
}

export type Edit =
  /** Makes any objects that are missing on the way. The number just past a list's end adds to it. */
  | { do: 'set'; path: Path; value: Json }
  | { do: 'remove'; path: Path }
  | { do: 'move'; path: Path; later: boolean }
  /** Makes the key of its first element. */
  | { do: 'addConversation'; conversation: string; name: string }
  /** Where it is the whole file, the file's settings stay. */
  | { do: 'removeConversation'; conversation: string }
  /** Makes a key for each element of the copy. */
  | { do: 'duplicateConversation'; conversation: string; as: string }
  /** `from` is the path of a key to point at the new element, such as a response's `followup`. */
  | { do: 'addElement'; conversation: string; from?: Path }
  /** Makes the response's key, and then its followup's. */
  | { do: 'addResponse'; conversation: string; element: Path; withFollowup: boolean }
  /** Makes the key of a group's new candidate. */
  | { do: 'addMember'; conversation: string; group: string }
  /** `path` is that of a link's key. A blank element goes when its last link does, here and in the next two. */
  | { do: 'link'; conversation: string; path: Path; to: string }
  | { do: 'unlink'; conversation: string; path: Path }
  /** Also removes a `default` that names it. */
  | { do: 'removeResponse'; conversation: string; path: Path }
  /** Removes every element's position. */
  | { do: 'tidy'; conversation: string }
  /** Also cuts this file's links to them. */
  | { do: 'removeElements'; conversation: string; ids: string[] }
  /** Makes a key for each element. Links among them follow, and their positions are left out. */
  | { do: 'paste'; conversation: string; copied: string }
  | { do: 'replaceText'; text: string };

export interface Outcome {
  /** The keys that were made. */
  keys: string[];
  /** To make one after another on a copy of the text. */
  changes: { from: number; to: number; insert: string }[];
  canUndo: boolean;
  canRedo: boolean;
}
