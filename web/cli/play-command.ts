import type { Replay } from 'palaver/tools';
import { quote } from 'shlex';
import { printable, printableJson } from './terminal.js';

/** All that decides how a play goes. */
export interface Script extends Omit<Replay, 'steps'> {
  paths: string[];
  seed: number;
  /** Each is `name=value`. */
  settings: string[];
}

function shellWord(word: string): string {
  // zsh expands a leading equals sign.
  if (printable(word) === word) return word.startsWith('=') ? `''${quote(word)}` : quote(word);
  // A control character must not reach the terminal, so the shell is left to spell it out.
  const spell = (character: string) =>
    printable(character) === character && !`'\\!`.includes(character)
      ? character
      : Buffer.from(character).toString('hex').replace(/../g, '\\x$&');
  return `$'${Array.from(word, spell).join('')}'`;
}

/** No argument can hold a NUL, so `--start` also takes a key as a JSON string. */
const keyArgument = (key: string): string => (printable(key) === key ? key : printableJson(key));

/** The command for a POSIX shell that plays a script. */
export function playCommand({ paths, starts, choices, leaves, luck, settings, seed }: Script): string {
  const list = (option: string, numbers: number[]) => (numbers.length > 0 ? [option, numbers.join(',')] : []);
  const words = [
    ...paths.map((path) => (path.startsWith('-') ? `./${path}` : path)),
    // An option's value that starts with a dash is safe only when joined to it.
    ...starts.map(keyArgument).flatMap((key) => (key.startsWith('-') ? [`--start=${key}`] : ['--start', key])),
    ...list('--choose', choices),
    ...list('--leave', leaves),
    ...list('--luck', luck),
    ...settings.flatMap((setting) => ['--set', setting]),
    ...['--seed', String(seed)],
  ];
  return `palaver play ${words.map(shellWord).join(' ')}`;
}
