// An exported page has the player's WASM, which cannot rehearse, so what the game would supply is settled beforehand.
import { applyEdits, modify, parse } from 'jsonc-parser';
import { PalaverError } from 'palaver';
import type { Workbench } from 'palaver/tools';
import type { TypeName, Value } from '../../../engine/types.js';

type Files = Record<string, string>;
type Answers = Map<string, Value>;

export type StandIns = Record<'functions' | 'actions' | 'variables', [name: string, value: Value][]>;

const guesses = { boolean: false, number: 1, string: '?' };
const types = ['boolean', 'number', 'string'] as const;
const mostArguments = 12;

const isValue = (value: unknown): value is Value => ['boolean', 'number', 'string'].includes(typeof value);
const isJson = (name: string): boolean => /\.json$/i.test(name);
const bare = (variable: string): string => variable.replace(/^\$/, '');

/** False if the core refuses the call. */
function succeeds(call: () => unknown): boolean {
  try {
    call();
    return true;
  } catch (error) {
    if (error instanceof PalaverError) return false;
    throw error;
  }
}

/** The first value of each entry in the story's `host`, and the variable that takes each action's result. */
function readDeclarations(files: Files) {
  const host: Record<keyof StandIns, Answers> = { functions: new Map(), actions: new Map(), variables: new Map() };
  const results = new Map<string, string>();
  const findResults = (node: unknown): void => {
    if (typeof node !== 'object' || node === null) return;
    if ('name' in node && 'result' in node) results.set(String(node.name), bare(String(node.result)));
    for (const child of Object.values(node)) findResults(child);
  };
  for (const [name, text] of Object.entries(files)) {
    if (!isJson(name) || !/"(?:host|result)"/.test(text)) continue;
    const story = parse(text);
    findResults(story);
    for (const [kind, answers] of Object.entries(host)) {
      for (const [key, values] of Object.entries(story?.host?.[kind] ?? {})) {
        const [first] = [values].flat();
        if (isValue(first)) answers.set(bare(key), first);
      }
    }
  }
  return { host, results };
}

/** Given a signature, a load checks each call against it, so the core's type checker says which type fits. */
function guessFunction(engine: Workbench, files: Files, name: string): Value {
  const fits = (count: number, returns: TypeName): boolean => {
    engine.defineFunction(name, () => undefined, { parameters: Array(count).fill('any'), returns });
    return succeeds(() => engine.load(files));
  };
  const count = [...Array(mostArguments + 1).keys()].find((count) => fits(count, 'any')) ?? 0;
  const type = types.find((returns) => fits(count, returns)) ?? 'boolean';
  engine.defineFunction(name, () => undefined);
  return guesses[type];
}

/** The story with a value for a variable that has none: where it is declared as null, or else in a file of its own. */
function withValue(files: Files, name: string, value: Value): Files {
  for (const [file, text] of Object.entries(files)) {
    const declared = isJson(file) && text.includes('"variables"') && parse(text)?.variables;
    const key = Object.keys(declared || {}).find((key) => bare(key) === name);
    if (key) return { ...files, [file]: applyEdits(text, modify(text, ['variables', key], value, {})) };
  }
  return { ...files, '<probe>.yarn': `title: PalaverProbe\n---\n<<declare $${name} = ${JSON.stringify(value)}>>\n===` };
}

/** False is tried first, as it reads like no value at all. */
function guessVariable(engine: Workbench, files: Files, name: string): Value | undefined {
  return Object.values(guesses).find((value) => succeeds(() => engine.load(withValue(files, name, value))));
}

/** The engine must be one that can be spared, and the story must load. */
export function findStandIns(engine: Workbench, files: Files): StandIns {
  const { host, results } = readDeclarations(files);
  const { variables } = engine.survey(files);
  engine.load(files);
  const unset = variables.filter(({ name, readOnly }) => !readOnly && engine.get(name) === undefined);
  const starting = unset.flatMap(({ name }): StandIns['variables'] => {
    const value = host.variables.get(name) ?? guessVariable(engine, files, name);
    return value === undefined ? [] : [[name, value]];
  });
  for (const [action, variable] of results) {
    const type = variables.find(({ name }) => name === variable)?.type ?? 'any';
    const guess = type === 'any' ? (new Map(starting).get(variable) ?? guesses.number) : guesses[type];
    if (!host.actions.has(action)) host.actions.set(action, guess);
  }
  // Prose such as "coin(s)" passes for a call too, and is given a function that nothing calls.
  const calls = Object.values(files).flatMap(
    (text) => text.match(/(?<![\p{L}\p{N}_])[\p{L}_][\p{L}\p{N}_]*(?=\()/gu) ?? [],
  );
  for (const name of new Set(calls)) {
    const isBuiltIn = !succeeds(() => engine.defineFunction(name, () => undefined));
    if (!isBuiltIn && !host.functions.has(name)) host.functions.set(name, guessFunction(engine, files, name));
  }
  return { functions: [...host.functions], actions: [...host.actions], variables: starting };
}
