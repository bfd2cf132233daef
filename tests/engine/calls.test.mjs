import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const callsIn = (path) => readFileSync(path, 'utf8').match(/(?<=^ {2})[A-Z]\w+(?=,$)/gm);

test('the facade and the session list the same calls in the same order', () => {
  assert.ok(callsIn('src/bindings/session.h').includes('Choose'));
  assert.deepEqual(callsIn('web/engine/calls.ts'), callsIn('src/bindings/session.h'));
});
