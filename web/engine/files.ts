import { Call } from './calls.js';
import { PalaverError } from './errors.js';
import { encoder, type Session } from './session.js';
import type { StoryFiles } from './types.js';

function toContent(name: string, content: unknown): string | Uint8Array {
  if (typeof content === 'string') return content;
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw new PalaverError(
    'wrong-argument',
    `Give "${name}" as its text or its bytes. A parsed object will not do, as JavaScript reorders number-like keys.`,
  );
}

function writeText(session: Session, address: number, text: string): void {
  // Most stories are nearly all ASCII, so one byte a character is the first guess and the rest is appended.
  const { read, written } = encoder.encodeInto(text, session.core.HEAPU8.subarray(address, address + text.length));
  if (read === text.length) return;
  const rest = encoder.encode(text.slice(read));
  const moved = session.call(Call.ResizeFile, written + rest.length);
  if (moved) session.core.HEAPU8.set(rest, moved + written);
}

/** Writes a story's files straight into the WASM's memory, ready for `load`. */
export function writeFiles(session: Session, files: StoryFiles): void {
  if (typeof files !== 'object' || files === null || Symbol.iterator in files) {
    throw new PalaverError('wrong-argument', `load() takes an object of files, such as { 'speech.json': text }.`);
  }
  const contents = Object.entries(files).map(([name, content]) => [name, toContent(name, content)] as const);
  for (const [name, content] of contents) {
    session.pass(name);
    const address = session.call(Call.AddFile, content.length);
    if (!address) continue;
    if (typeof content === 'string') writeText(session, address, content);
    else session.core.HEAPU8.set(content, address);
  }
}
