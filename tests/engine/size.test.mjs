import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

// The goal is 120,000 bytes, and is not met. This keeps the download from growing: lower it as the download shrinks.
const ceiling = 192_000;

test("the player's download does not grow", (context) => {
  const sizes = ['palaver.wasm', 'index.js', 'element.js'].map(
    (name) => gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(
    `WASM ${sizes[0]}, glue and engine ${sizes[1]}, element and themes ${sizes[2]}: ${total} bytes gzipped`,
  );
  assert.ok(total <= ceiling, `${total} bytes is over ${ceiling}`);
});
