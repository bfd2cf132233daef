import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

const ceiling = 120_000;

test("the player's download is at most 120 KB gzipped", (context) => {
  const sizes = ['palaver.wasm', 'index.js', 'element.js'].map(
    (name) => gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(
    `WASM ${sizes[0]}, glue and engine ${sizes[1]}, element and themes ${sizes[2]}: ${total} bytes gzipped`,
  );
  assert.ok(total <= ceiling, `${total} bytes is over ${ceiling}`);
});
