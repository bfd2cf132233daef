import assert from 'node:assert/strict';
import { test } from 'node:test';
import { imageOf, openModule } from '../../scripts/images.mjs';
import { yarnNode } from './support.mjs';

const [runtime, tools] = await Promise.all(['palaver-runtime', 'palaver-tools'].map(openModule));
const image = imageOf(tools, { 'a.yarn': yarnNode('<<declare $n = 0>>\nZoë: Grüß dich.\nZoë: {1 / $n}') });

function openSession() {
  const log = [];
  const session = new runtime.Session(1, {
    onTurn: (_numbers, text) => log.push(Buffer.from(text).toString()),
    onEvent: (name, payload) => name === 'error' && log.push(`${payload.file}:${payload.line}:${payload.column}`),
    likelyTag: () => undefined,
    onRefusal: ({ code }) => log.push(code),
  });
  return { session, log };
}

test('the runtime plays an image with no readers, and a fault still names its place', () => {
  assert.equal(runtime.SourceSession, undefined);
  const { session, log } = openSession();
  session.loadImage(image);
  session.start('a', '');
  session.advance();
  assert.match(log[0], /Grüß dich\./);
  assert.deepEqual(log.slice(1), ['a.yarn:5:9']);
});

test('a damaged image is refused, and the story before it stays', () => {
  const { session, log } = openSession();
  session.loadImage(image);
  session.loadImage(image.with(40, image[40] + 1));
  assert.deepEqual(log, ['corrupt-story']);
  assert.deepEqual(session.conversations(), ['a']);
});
