// Speech JSON can say whatever a cutscene format can: each pair gives the same events, but for ids.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from 'palaver';
import { pattern } from './support.mjs';

async function eventsOf(files, calls) {
  const engine = await createEngine({ seed: 1 });
  const events = [];
  for (const name of ['stage', 'action', 'end', 'error']) engine.on(name, (event) => void events.push([name, event]));
  engine.on('line', (line) => void events.push(['line', { ...line, id: null }]));
  engine.on('choices', (choices) => void events.push(choices.map((choice) => ({ ...choice, id: null }))));
  engine.load({ 'b.json': pattern({ 1: { npc: 'Later.' } }), ...files });
  for (const call of calls.split(' ')) {
    if (call === 'start') engine.start('a');
    else if (call === '.') engine.advance();
    else engine.choose(Number(call));
  }
  assert.equal(engine.waiting, null);
  engine.dispose();
  return events;
}

async function assertTwins(files, twin, calls) {
  assert.deepEqual(await eventsOf({ 'a.json': twin }, calls), await eventsOf(files, calls));
}

test('a scene', () => {
  const scene = `{
    0: { "background": "quay", "transition": "fade_in", "next": 1 },
    1: { "character": "Ida", "side": "right", "expression": "wry", "line": "Late.", "next": 2 },
    2: { "choices": [{ "label": "Again", "target": -2 }, { "label": "Sail", "target": 3 }] },
    3: { "character": "Ida", "animation": "leave", "line": "Aboard!", "transition": "fade_out", "next": -1 } }`;
  const twin = pattern({
    0: { stage: { background: 'quay', fade: 'in' }, followup: 1 },
    1: { stage: { faces: { Ida: 'wry' }, enter: { Ida: 'right' } }, speaker: 'Ida', npc: 'Late.', followup: 2 },
    2: { character: { a: { text: 'Again', followup: 4 }, b: { text: 'Sail', followup: 3 } } },
    3: { stage: { leave: 'Ida' }, speaker: 'Ida', npc: 'Aboard!', onDismiss: { stage: { fade: 'out' } } },
    4: { stage: { clear: true }, followup: 0 },
  });
  return assertTwins({ 'a.scene': scene }, twin, 'start . 0 . 1 .');
});

test('an act', () => {
  const act = JSON.stringify([
    { text: 'Halt.', dialog_position: 1, face: 1, sound: 0, action: 'close_dialog' },
    { text: 'The gate lifts.', action: 'lift_gate', next_act: 'b' },
  ]);
  const portrait = { floor: '', box: 'right', passingFaces: { '': 1 }, enter: { '': 'right' } };
  const twin = pattern({
    1: { stage: portrait, npc: 'Halt.', face: 1, voice: 0, onDismiss: { nextStart: 2 } },
    2: {
      stage: { floor: '', box: 'right', leave: '' },
      npc: 'The gate lifts.',
      onDismiss: { nextStart: { conversation: 'b' }, action: 'lift_gate' },
    },
  });
  return assertTwins({ 'a.json': act }, twin, 'start . start . start .');
});

test('a screenplay', () => {
  const screenplay = `speakers %w(Ida Tom)
    $fare = false
    ~ :quay
    Ida; got :wry
    until $fare
      asks "Fare?", { "Two" => 2, "None" => false }
      $fare = ___?
    end
    Tom; with :glad
    - "Paid {$fare}."
    action :pay, $fare
    jump :b`;
  const answer = (text, value) => ({ text, set: `$fare = ${value}`, followup: 2 });
  const twin = pattern(
    {
      1: { set: '$fare = false', stage: { background: 'quay', floor: 'Ida', faces: { Ida: 'wry' } }, followup: 2 },
      2: {
        if: 'not truthy($fare)',
        else: 3,
        npc: 'Fare?',
        character: { a: answer('Two', 2), b: answer('None', false) },
      },
      3: { stage: { floor: 'Tom', passingFaces: { Tom: 'glad' } }, npc: 'Paid {$fare}.', followup: 4 },
      4: { action: { name: 'pay', args: ['{$fare}'] }, jump: 'b' },
    },
    { variables: { fare: null } },
  );
  const files = { 'a.talk': screenplay, 'fare.json': '{ "variables": { "fare": null } }' };
  return assertTwins(files, twin, 'start 1 0 . .');
});
