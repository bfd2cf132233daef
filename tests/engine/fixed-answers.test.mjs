import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createWorkbench } from 'palaver/tools';
import { check, summary } from './playtest-support.mjs';
import { engineWith, pattern, playOut, yarnNode } from './support.mjs';

const workbench = await createWorkbench();

/** The lines of conversation `a` on the player's WASM, with the fixed answers in place of a game. */
async function linesWithNoGame(files) {
  workbench.load(files);
  const { functions, actions, variables } = workbench.fixedAnswers();
  const { engine } = await engineWith(files);
  for (const [name, value] of functions) engine.defineFunction(name, () => value);
  for (const [name, value] of actions) engine.defineAction(name, () => value);
  for (const [name, value] of variables) engine.set(name, value);
  return playOut(engine, 'a');
}

test('what the story lists under host comes first', async () => {
  const host = { functions: { rank: ['Captain', 'Cook'] }, actions: { darts: 180 }, variables: { pet: 'Rex' } };
  const elements = {
    a: { action: { name: 'darts', result: '$score' }, followup: 'b' },
    b: { npc: '{rank()} {$score} {$pet}' },
  };
  const files = { 'a.json': pattern(elements, { host, variables: { score: 0, pet: null } }) };
  assert.deepEqual(await linesWithNoGame(files), ['Captain 180 Rex']);
});

test('prose that looks like a call asks nothing of the game', () => {
  workbench.load({ 'a.json': pattern({ a: { npc: 'Two coin(s) {for you, and [a(1)].' } }) });
  assert.deepEqual(workbench.fixedAnswers(), { functions: [], actions: [], variables: [] });
});

test('a function gets the type that any of its calls needs', async () => {
  const files = { 'a.yarn': yarnNode('{pet()}\n{pet() + "!"}') };
  assert.deepEqual(await linesWithNoGame(files), ['?', '?!']);
});

for (const [expression, shown] of Object.entries({
  '$given * 2': '2',
  '-$given': '-1',
  'floor($given)': '1',
  '$gold + $given': '6',
  '$given < $gold + 1': 'True',
  'pet() + "!"': '?!',
  '"a" + (pet() + owner())': 'a??',
  '$name == pet()': 'False',
  'true and has("key")': 'False',
})) {
  test(`a guess fits its use in ${expression}, for a page and for the playtester`, async () => {
    const variables = { given: null, gold: 5, name: 'Ada' };
    const files = { 'a.json': pattern({ a: { npc: `{${expression}}` } }, { variables }) };
    assert.deepEqual(await linesWithNoGame(files), [shown]);
    const faults = summary(check(files)).filter((finding) => !/never-(set|read)/.test(finding));
    assert.deepEqual(faults, []);
  });
}
