import { heapBytesInUse } from 'palaver';
import { palaver } from '../drivers/palaver.mjs';
import { asIfReadFromFile, sizes } from '../entrants.mjs';
import { generateStory } from '../story/generate.mjs';
import { atMost, byteSize, count, printTable, ratio, verdict } from '../table.mjs';

const target = { size: 20_000, timesFile: 3 };
const reloads = 1_000;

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

    for (let reload = 0; reload < reloads; reload++) session.reload();
    const growth = (await heapBytesInUse()) - heapBytes;
    reloadRows.push([count(size), ...verdict(`${count(growth)} B`, '≤ 0 B', growth <= 0)]);
    session.close();
  }
  printTable(
    'Memory: WASM heap in use at the first line',
    ['Elements', 'Speech file', 'Heap', 'vs file', 'Target', ''],
    heapRows,
  );
  printTable(`Memory: after ${count(reloads)} reloads`, ['Elements', 'Heap growth', 'Target', ''], reloadRows);
}
