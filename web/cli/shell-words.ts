// Quoting for a POSIX shell.
import { quote } from 'shlex';
import { printable } from './terminal.js';

export function shellWord(word: string): string {
  // zsh expands a leading equals sign.
  if (printable(word) === word) return word.startsWith('=') ? `''${quote(word)}` : quote(word);
  // A control character must not reach the terminal, so the shell is left to spell it out.
  const spell = (character: string) =>
    printable(character) === character && !`'\\!`.includes(character)
      ? character
      : Buffer.from(character).toString('hex').replace(/../g, '\\x$&');
  return `$'${Array.from(word, spell).join('')}'`;
}

/** A path that starts with a dash would be taken for an option. */
export const shellPath = (path: string): string => shellWord(path.startsWith('-') ? `./${path}` : path);
