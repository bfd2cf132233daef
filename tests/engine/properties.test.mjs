import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PalaverError } from 'palaver';
import { edited, edits } from './generated/edits.mjs';
import { holds, moves, Player } from './generated/player.mjs';
import { filesOf, stories } from './generated/story.mjs';

const only = (events, ...names) => events.filter(([name]) => names.includes(name));
const asFirstShown = (events) =>
  events.map(([name, event]) => [name, name === 'line' ? { ...event, again: false } : event]);
const shown = (events) => asFirstShown(only(events, 'line', 'choices'));
const told = (events) => only(events, 'line', 'choices', 'action', 'end', 'error');
const beforeEdits = (events) => JSON.stringify(events).replaceAll('Reworded line', 'Line').replaceAll('_final', '');
const withoutOffsets = (events) =>
  events.map(([name, event]) => [name, name === 'line' ? [event.id, event.text, event.speaker, event.seen] : event]);

/** Plays `numbers`, and gives the line and responses that are then on show. */
async function playTo(player, numbers) {
  let showing = [];
  for (const number of numbers) {
    await player.move(number);
    const latest = shown(player.take());
    if (latest.length > 0) showing = latest;
  }
  return ['advance', 'choice'].includes(player.engine.waiting) ? showing : [];
}

test('generated stories play without a fault, and reach every kind of wait', async () => {
  const reached = new Set();
  await holds({ story: stories, numbers: moves }, async ({ story, numbers }) => {
    const player = await Player.of(story);
    for (const number of numbers) {
      await player.move(number);
      const { position } = JSON.parse(player.engine.save());
      reached.add(player.engine.waiting).add(position?.awaiting?.on ?? null);
      if (position?.callers.length > 0) reached.add('call');
      if (position?.actionsFired > 0) reached.add('inline');
    }
    assert.deepEqual(only(player.take(), 'error'), []);
    player.engine.dispose();
  });
  assert.deepEqual(reached, new Set([null, 'advance', 'choice', 'host', 'enter', 'dismiss', 'call', 'inline']));
});

test('restoring into a fresh engine after every step gives the transcript of playing straight through', () =>
  holds({ story: stories, numbers: moves }, async ({ story, numbers }) => {
    const straight = await Player.of(story);
    let restored = await Player.of(story);

    let showing = [];
    let pending;
    for (const number of numbers) {
      const save = restored.engine.save();
      restored.engine.dispose();
      restored = await Player.of(story, 99);
      restored.engine.restore(save);
      if (straight.engine.waiting === 'host') {
        // A restore asks again for a result, and otherwise goes on past the pending action.
        const isAsked = JSON.parse(save).position.awaiting.repeat;
        if (isAsked) {
          assert.deepEqual(told(restored.take()), [['action', { ...pending, repeat: true }]]);
          await restored.move(number);
        }
        await straight.move(number);
      } else {
        assert.deepEqual(asFirstShown(told(restored.take())), straight.engine.waiting ? showing : []);
        await straight.move(number);
        await restored.move(number);
      }
      const events = told(straight.take());
      assert.deepEqual(told(restored.take()), events);
      assert.deepEqual(restored.engine.stage, straight.engine.stage);
      assert.equal(restored.engine.save(), straight.engine.save());
      if (shown(events).length > 0) showing = shown(events);
      pending = only(events, 'action').at(-1)?.[1];
    }
    for (const { engine } of [straight, restored]) engine.dispose();
  }));

test('reloading after every step gives the transcript of playing straight through', () =>
  holds({ story: stories, numbers: moves }, async ({ story, numbers }) => {
    const [straight, reloaded] = [await Player.of(story), await Player.of(story)];
    for (const number of numbers) {
      assert.deepEqual(await reloaded.play([number]), await straight.play([number]));
      reloaded.engine.load(filesOf(story));
      assert.deepEqual(only(reloaded.take(), 'action', 'change', 'pause', 'resume', 'end', 'error'), []);
      assert.equal(reloaded.engine.save(), straight.engine.save());
      assert.deepEqual(reloaded.engine.history, straight.engine.history);
    }
    for (const { engine } of [straight, reloaded]) engine.dispose();
  }));

for (const kinds of [
  ['add', 'reorder', 'reword'],
  ['add', 'reorder', 'rename'],
]) {
  test(`a save plays on the same after edits that ${kinds.join(', ')}`, () =>
    holds(
      { story: stories, before: moves, list: edits(...kinds), after: moves },
      async ({ story, before, list, after }) => {
        const [original, changed] = [await Player.of(story), await Player.of(edited(story, list))];
        await original.play(before);
        const save = original.engine.save();
        original.engine.stop();
        original.take();
        assert.equal(changed.engine.restore(save).outcome, original.engine.restore(save).outcome);
        // Rewording moves the offsets that reveal() takes.
        const numbers = after.map((number) => number % 850);
        const transcriptOf = async (player) => beforeEdits(withoutOffsets(told(await player.play(numbers))));
        assert.equal(await transcriptOf(changed), await transcriptOf(original));
        for (const { engine } of [original, changed]) engine.dispose();
      },
    ));
}

test('after any edits a save resumes on its own line or says that it is gone, and fires no action again', () =>
  holds(
    { story: stories, numbers: moves, list: edits('add', 'reorder', 'reword', 'remove', 'remove', 'rename') },
    async ({ story, numbers, list }) => {
      const newStory = edited(story, list);
      const [original, changed] = [await Player.of(story), await Player.of(newStory)];
      const [[name, line] = []] = await playTo(original, numbers);
      if (name === 'line') {
        original.engine.reveal();
        const { notes } = changed.engine.restore(original.engine.save());
        const isGone = notes.some(({ code }) => code === 'line-gone');
        const serial = line.text.match(/#\d+/)[0];
        const remains = new RegExp(`${serial}\\b`).test(JSON.stringify(newStory));
        // A file that is both renamed and rewritten cannot be told from another.
        if (!remains || !list.some(({ kind }) => kind === 'rename')) assert.equal(isGone, !remains);
        if (!isGone) {
          assert.equal(changed.line.text.match(/#\d+/)[0], serial);
          changed.engine.reveal();
          assert.deepEqual(only(changed.take(), 'action', 'error'), []);
          for (const variable of Object.keys(story['world.json'].variables)) {
            assert.equal(changed.engine.get(variable), original.engine.get(variable));
          }
        }
      }
      for (const { engine } of [original, changed]) engine.dispose();
    },
  ));

test('pause and resume alternate under any calls, from outside or from listeners', () => {
  const calls = fc.array(fc.nat(999), { maxLength: 80, size: 'max' });
  return holds(
    { story: stories, outer: calls, inner: calls, list: edits('remove') },
    async ({ story, outer, inner, list }) => {
      const player = await Player.of(story);
      const { engine } = player;
      let save = engine.save();
      const repertoire = [
        (number) => engine.start(`talk_${number % 5}`),
        () => engine.advance(),
        (number) => engine.choose(number % 3),
        () => engine.stop(),
        () => engine.back(),
        () => engine.restore(save),
        () => (save = engine.save()),
        (number) => engine.load(filesOf(number % 2 ? story : edited(story, list))),
        () => engine.load({ 'broken.json': '{' }),
        (number) => engine.set('gold', number),
        (number) => void player.finishAction(number % 2 ? number : 'not a number'),
      ];
      const call = (number) => {
        try {
          repertoire[number % repertoire.length](number);
        } catch (error) {
          if (!(error instanceof PalaverError)) throw error;
        }
      };
      const waitingCalls = [...inner];
      for (const name of ['line', 'action', 'change', 'pause', 'resume', 'end']) {
        engine.on(name, () => void (waitingCalls.length > 0 && call(waitingCalls.pop())));
      }
      const pauses = () =>
        only(player.events, 'pause', 'resume')
          .map(([name]) => name[0])
          .join('');
      for (const number of outer) {
        call(number);
        await new Promise(setImmediate);
        assert.match(pauses(), engine.waiting ? /^(pr)*p$/ : /^(pr)*$/);
      }
      engine.dispose();
      assert.match(pauses(), /^(pr)*$/);
      assert.deepEqual(
        only(player.events, 'error').filter(([, { code }]) => code === 'listener-failed'),
        [],
      );
    },
  );
});

test('back() shows the line before as it was, and the same move then leads to the same line', async () => {
  let stepsBack = 0;
  await holds({ story: stories, numbers: moves }, async ({ story, numbers }) => {
    const player = await Player.of(story);
    let showing = [];
    for (const number of numbers.map((any) => any % 850)) {
      const stage = player.engine.stage;
      const events = await player.play([number]);
      if (only(events, 'action').some(([, { name }]) => name !== 'wink')) assert.equal(player.engine.canGoBack, false);
      if (player.engine.back()) {
        stepsBack++;
        assert.deepEqual(asFirstShown(told(player.take())), showing);
        assert.deepEqual(player.engine.stage, stage);
        const again = await player.play([number]);
        assert.deepEqual(shown(again), shown(events));
        assert.deepEqual(only(again, 'change'), only(events, 'change'));
      }
      showing = shown(events);
    }
    player.engine.dispose();
  });
  assert.ok(stepsBack > 0);
});

const oddValues = [
  null,
  true,
  -1,
  0.5,
  1e300,
  2 ** 32,
  '',
  'e1',
  'dismiss',
  [],
  {},
  ['talk_0'],
  ['talk_1', 'e1', 'r0'],
];

function damaged(save, { kind, at, number }) {
  const offset = at % save.length;
  if (kind === 'cut') return save.slice(0, offset);
  if (kind === 'character') return save.slice(0, offset) + '09"{}[],:-e\0é'[number % 13] + save.slice(offset + 1);
  let count = 0;
  JSON.parse(save, () => count++);
  let target = at % count;
  const replacement = kind === 'drop' ? undefined : oddValues[number % oddValues.length];
  return JSON.stringify(JSON.parse(save, (_, value) => (target-- === 0 ? replacement : value))) ?? '';
}

test('a damaged save is restored and playable, or refused with nothing changed', () => {
  const kind = fc.constantFrom('cut', 'character', 'drop', 'replace', 'replace');
  const damages = fc.array(fc.record({ kind, at: fc.noBias(fc.nat()), number: fc.nat() }), {
    maxLength: 60,
    size: 'max',
  });
  return holds({ story: stories, numbers: moves, damages }, async ({ story, numbers, damages }) => {
    const player = await Player.of(story);
    await player.play(numbers);
    const save = player.engine.save();
    for (const damage of damages) {
      const state = () => [player.engine.save(), player.engine.waiting, player.engine.history];
      const before = state();
      try {
        player.engine.restore(damaged(save, damage));
      } catch (error) {
        assert.match(error.code, /^(corrupt|newer)-save$/);
        assert.deepEqual([state(), player.take()], [before, []]);
        continue;
      }
      assert.notEqual(damage.kind, 'cut');
      await player.play([0, 1, 2]);
      player.engine.restore(player.engine.save());
      player.take();
    }
    player.engine.dispose();
  });
});
