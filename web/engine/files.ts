import type { SourceSession } from 'palaver-glue';
import { PalaverError } from './errors.js';

import type { StoryFiles } from './types.js';

export const encoder = new TextEncoder();
const spare = new Uint8Array(65_536);

/** The bytes of a text, until the next call. Making a new array would take a twentieth of a restore. */
export function bytesOf(text: string): Uint8Array {
  const { read, written } = encoder.encodeInto(text, spare);
  return read === text.length ? spare.subarray(0, written) : encoder.encode(text);
}

function toContent(name: string, content: unknown): string | Uint8Array {
  if (typeof content === 'string') return content;
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw new PalaverError(
    'wrong-argument',
    `Give "${name}" as its text or its bytes. A parsed object will not do, as JavaScript reorders number-like keys.`,
  );
}

function writeText(session: SourceSession, room: Uint8Array, text: string): void {
  // Most stories are nearly all ASCII, so one byte a character is the first guess and the rest is appended.
  const { read, written } = encoder.encodeInto(text, room);
  if (read === text.length) return;
  const rest = encoder.encode(text.slice(read));
  const larger = session.resizeFile(written + rest.length);
  if (larger.length > 0) larger.set(rest, written);
}

/** Writes a story's files straight into the WASM's memory, ready for `load`. */
export function writeFiles(session: SourceSession, files: StoryFiles): void {
  if (typeof files !== 'object' || files === null || Symbol.iterator in files) {
    throw new PalaverError('wrong-argument', `load() takes an object of files, such as { 'speech.json': text }.`);
  }
  const contents = Object.entries(files).map(([name, content]) => [name, toContent(name, content)] as const);
  for (const [name, content] of contents) {
    const room = session.addFile(name.toWellFormed(), content.length);
    // A file that is past a limit gets none.
    if (room.length === 0) continue;
    if (typeof content === 'string') writeText(session, room, content);
    else room.set(content);
  }
}
