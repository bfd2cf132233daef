import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { playtestStories } from '../story/playtest.mjs';
import { byteSize, count, duration, printTable } from '../table.mjs';

const checker = fileURLToPath(new URL('../playtest-peak.mjs', import.meta.url));
const rounds = 3;

export function playtest() {
  // WASM memory never shrinks, so each check needs a process of its own.
  const rows = Object.keys(playtestStories).map((name) => {
    const runs = Array.from({ length: rounds }, () => JSON.parse(execFileSync(process.execPath, [checker, name])));
    const { lines, coverage, undecided, findings, ms, bytes } = runs.sort((a, b) => a.ms - b.ms)[rounds >> 1];
    return [name, count(lines), coverage, count(undecided), count(findings), duration(ms), byteSize(bytes)];
  });
  printTable(
    `Playtester: a first check with the default budget, load included (medians of ${rounds})`,
    ['Story', 'Lines', 'Coverage', 'Undecided', 'Findings', 'Time', 'WASM memory'],
    rows,
  );
}
