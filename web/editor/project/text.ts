/** Null if the bytes are not UTF-8. A byte-order mark stays, to be written back. */
export function decode(bytes: ArrayBuffer): string | null {
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    // UTF-16 with no mark is valid UTF-8, full of these.
    return text.includes('\0') ? null : text;
  } catch {
    return null;
  }
}

export const notUtf8 = (name: string): string =>
  `${name} is not UTF-8, so it was left as it is. Save it as UTF-8 to edit it here.`;

/** A file as a text editor shows it. */
export const plain = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

/** Makes in a file the change that was made to its plain text. The rest keeps its mark and its line endings. */
export function retyped(file: string, typed: string): string {
  const before = plain(file);
  const most = Math.min(before.length, typed.length);
  let head = 0;
  let from = file.startsWith('\uFEFF') ? 1 : 0;
  for (; head < most && before[head] === typed[head]; head++) from += file.startsWith('\r\n', from) ? 2 : 1;
  let tail = 0;
  let to = file.length;
  for (; head + tail < most && before.at(-1 - tail) === typed.at(-1 - tail); tail++) {
    to -= file.endsWith('\r\n', to) ? 2 : 1;
  }
  const ending = /\r\n?|\n/.exec(file)?.[0] ?? '\n';
  return file.slice(0, from) + typed.slice(head, typed.length - tail).replaceAll('\n', ending) + file.slice(to);
}
