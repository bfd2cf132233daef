import type { Command } from 'commander';
import type { Replay } from 'palaver/tools';
import { repeated, wholeNumber, wholeNumbers } from './arguments.js';
import { shellPath, shellWord } from './shell-words.js';
import { printable, printableJson } from './terminal.js';

/** All that decides how a play goes. */
export interface Script extends Omit<Replay, 'steps'> {
  paths: string[];
  seed: number;
  /** Each is `name=value`. */
  settings: string[];
}

/** Gives a command the arguments that spell a script. */
export function withScriptArguments(command: Command): Command {
  return command
    .argument('<files...>', 'story files, or folders of them')
    .option('--start <key>', 'the conversation to play; repeat it to play several in turn', repeated)
    .option('--choose <list>', 'responses to pick, such as 2,1,1; 0 lets the time run out', wholeNumbers(0))
    .option('--set <name=value>', 'give a variable a value first; may be repeated', repeated)
    .option('--seed <n>', 'the seed for dice and random groups', wholeNumber(0))
    .option('--leave <list>', 'lines to walk out at, counted from 1 over the whole play', wholeNumbers(1))
    .option('--luck <list>', "outcomes of dice and of the game's values, as check prints them", wholeNumbers(0));
}

/** The script that a parsed command spells. */
export function scriptOf(command: Command, defaultSeed: number): Script {
  const { start = [], choose = [], leave = [], luck = [], set = [], seed = defaultSeed } = command.opts();
  return { paths: command.args, starts: start, choices: choose, leaves: leave, luck, settings: set, seed };
}

/** No argument can hold a NUL, so `--start` also takes a key as a JSON string. */
const keyArgument = (key: string): string => (printable(key) === key ? key : printableJson(key));

/** The command for a POSIX shell that plays a script. */
export function playCommand({ paths, starts, choices, leaves, luck, settings, seed }: Script): string {
  const list = (option: string, numbers: number[]) => (numbers.length > 0 ? [option, numbers.join(',')] : []);
  const words = [
    // An option's value that starts with a dash is safe only when joined to it.
    ...starts.map(keyArgument).flatMap((key) => (key.startsWith('-') ? [`--start=${key}`] : ['--start', key])),
    ...list('--choose', choices),
    ...list('--leave', leaves),
    ...list('--luck', luck),
    ...settings.flatMap((setting) => ['--set', setting]),
    ...['--seed', String(seed)],
  ];
  return `palaver play ${[...paths.map(shellPath), ...words.map(shellWord)].join(' ')}`;
}
