import { heapBytesInUse } from 'palaver';
import { palaver } from '../drivers/palaver.mjs';
import { asIfReadFromFile, sizes } from '../entrants.mjs';
import { generateStory } from '../story/generate.mjs';
import { atMost, byteSize, count, printTable, ratio, verdict } from '../table.mjs';

const target = { size: 20_000, timesFile: 3 };
const reloads = 1_000;
const bytes = (value) => `${count(value)} B`;

// emmalloc reports the 8-byte header of each free block as in use, and hands out a remainder that is too small to
// split off. So the reading moves with where the blocks lie, even when exactly the same is allocated.
const notes = [
  "The reading includes the allocator's headers and slack, which move by some bytes either way.",
  `A leak of its smallest block on every reload would read ${bytes(16 * reloads)}.`,
];

async function measureReloads(session) {
  // The first reload sizes the event buffers, once.
  session.reload();
  const before = await heapBytesInUse();
  const growths = [];
  for (let reload = 0; reload < reloads; reload++) {
    session.reload();
    growths.push((await heapBytesInUse()) - before);
  }
  const growth = growths.at(-1);
  const readings = [before, before + growth, Math.min(...growths), Math.max(...growths)];
  return [...readings.map(bytes), ...verdict(bytes(growth), '≤ 0 B', growth <= 0)];
}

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

    reloadRows.push([count(size), ...(await measureReloads(session))]);
    session.close();
  }
  printTable(
    'Memory: WASM heap in use at the first line',
    ['Elements', 'Speech file', 'Heap', 'vs file', 'Target', ''],
    heapRows,
  );
  printTable(
    `Memory: heap after the first reload, and after ${count(reloads)} more`,
    ['Elements', 'Before', 'After', 'Least change', 'Most change', 'Growth', 'Target', ''],
    reloadRows,
    notes,
  );
}
