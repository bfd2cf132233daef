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
