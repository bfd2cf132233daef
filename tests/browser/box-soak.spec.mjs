import { expect, test } from './box-page.mjs';

const batch = 500;

test('10,000 openings grow neither the heap, the DOM nor the listeners', { tag: '@chromium' }, async ({
  page,
  game,
}) => {
  test.setTimeout(300_000);
  await game.play({
    a: { npc: '[b]Again[/b] and [wave]again[/wave]?', character: { y: { text: 'Yes' }, n: { text: 'No' } } },
  });
  const devtools = await page.context().newCDPSession(page);

  // Chromium restyles more slowly while cancelled animations await collection, so each batch ends with one.
  async function measureAfterBatch() {
    const wasm = await page.evaluate(async (batch) => {
      for (let opening = 0; opening < batch; opening++) {
        box.engine.start('played');
        if (opening % 2 === 0) box.engine.choose(0);
        else box.engine.stop();
        events.length = 0;
      }
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return Palaver.heapBytesInUse();
    }, batch);
    await devtools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    return { wasm, nodes, listeners: jsEventListeners, script: usedSize };
  }

  const before = await measureAfterBatch();
  let after;
  for (let opened = 0; opened < 10_000; opened += batch) after = await measureAfterBatch();
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  expect(after.listeners).toBeLessThanOrEqual(before.listeners);
  expect(after.wasm - before.wasm).toBeLessThan(2000);
  // Compiled code counts too, so the script heap gets some room.
  expect(after.script - before.script).toBeLessThan(300_000);
});
