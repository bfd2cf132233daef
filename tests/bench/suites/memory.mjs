import { heapBytesInUse } from 'palaver';
import { palaver } from '../drivers/palaver.mjs';
import { asIfReadFromFile, sizes } from '../entrants.mjs';
import { generateStory } from '../story/generate.mjs';
import { atMost, byteSize, count, printTable, ratio, verdict } from '../table.mjs';

const target = { size: 20_000, timesFile: 3 };
const reloads = 1_000;
// The early readings tell a leak, which keeps rising, from a buffer that grows once.
const checkpoints = [1, 10, 100, reloads];

export async function memory() {
  const heapRows = [];
  const reloadRows = [];
  for (const size of sizes) {
    const source = asIfReadFromFile(palaver.write(generateStory(size)));
    const fileBytes = Buffer.byteLength(source);
    const session = await palaver.open(source);
    // This is the whole heap, so whatever the core keeps outside a story counts too.
    const heapBytes = await heapBytesInUse();
    const timesFile = heapBytes / fileBytes;
    const result = size === target.size ? atMost(timesFile, target.timesFile) : [ratio(timesFile)];
    heapRows.push([count(size), byteSize(fileBytes), byteSize(heapBytes), ...result]);

    const growths = [];
    for (let reload = 1; reload <= reloads; reload++) {
      session.reload();
      if (checkpoints.includes(reload)) growths.push((await heapBytesInUse()) - heapBytes);
    }
    const cells = growths.map((bytes) => `${count(bytes)} B`);
    reloadRows.push([count(size), ...cells.slice(0, -1), ...verdict(cells.at(-1), '≤ 0 B', growths.at(-1) <= 0)]);
    session.close();
  }
  printTable(
    'Memory: WASM heap in use at the first line',
    ['Elements', 'Speech file', 'Heap', 'vs file', 'Target', ''],
    heapRows,
  );
  printTable(
    'Memory: heap growth since the first load, by number of reloads',
    ['Elements', ...checkpoints.map(count), 'Target', ''],
    reloadRows,
  );
}
