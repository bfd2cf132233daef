import { createEngine, heapBytesInUse } from 'palaver';
import { createWorkbench } from 'palaver/tools';
import { withPage } from '../page.mjs';
import { measureShapes } from '../shapes.mjs';
import { byteSize, count, duration, printTable, ratio } from '../table.mjs';

function print(where, results) {
  const timed = Object.keys(results[0].large.times);
  const cell = (write, large, small) => `${write(large)} (${ratio(large / small)})`;
  printTable(
    `Other shapes in ${where}, each against a tenth of its size (medians of 5)`,
    ['Shape', 'Size', ...timed, 'Heap'],
    results.map(({ name, size, small, large }) => [
      name,
      count(size),
      ...timed.map((key) => cell(duration, large.times[key], small.times[key])),
      cell(byteSize, large.heap, small.heap),
    ]),
  );
}

async function measureInPage() {
  const paths = ['/dist/index.js', '/dist/tools.js', '/bench/shapes.mjs'];
  const [engine, { createWorkbench }, shapes] = await Promise.all(paths.map((path) => import(path)));
  return shapes.measureShapes({ ...engine, createWorkbench });
}

export async function untuned() {
  print('Node', await measureShapes({ createEngine, heapBytesInUse, createWorkbench }));
  await withPage(async (page, url, version) => {
    await page.goto(`${url}fixtures/box/game.html`);
    print(`Chromium ${version}`, await page.evaluate(measureInPage));
  });
}
