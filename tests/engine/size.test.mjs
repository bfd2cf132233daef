import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

const ceiling = 180_000;
const downloads = {
  'bundled player': ['palaver.wasm', 'index.js', 'element.js'],
  'one-file player': ['palaver.js'],
};

for (const [title, names] of Object.entries(downloads)) {
  test(`the ${title} is at most 180 KB gzipped`, (context) => {
    const sizes = names.map((name) => gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length);
    const total = sizes.reduce((sum, size) => sum + size);
    context.diagnostic(`${names.map((name, index) => `${name} ${sizes[index]}`).join(', ')}: ${total} bytes gzipped`);
    assert.ok(total <= ceiling, `${total} bytes is over ${ceiling}`);
  });
}
