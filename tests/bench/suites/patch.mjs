import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine } from 'palaver';
import { timed } from '../measure.mjs';
import { generateStory } from '../story/generate.mjs';
import { count, duration, printTable } from '../table.mjs';

const linesOfANode = 20;

/** Nodes in a row, each with a gift that is given once and a menu. */
function writeScript(lines) {
  const texts = generateStory(lines).map(({ line }) => line);
  return Array.from({ length: lines / linesOfANode }, (_, node) => {
    const [gift, ask, yes, no, ...rest] = texts.slice(node * linesOfANode, (node + 1) * linesOfANode);
    const body = [
      ...rest.map((text) => `Ann: ${text}`),
      `<<once>>\nAnn: ${gift}\n<<give ${node}>>\n<<endonce>>`,
      `Ann: ${ask}\n-> ${yes} <<once>>\n  <<set $gold to $gold + ${node}>>\n-> ${no}`,
      `<<jump n${(node + 1) % (lines / linesOfANode)}>>`,
    ];
    return `title: n${node}\n---\n${body.join('\n')}\n===\n`;
  }).join('');
}

/** Puts a word into one line in `every`. */
function reword(script, every) {
  let line = 0;
  return script.replace(/^Ann: /gm, (speaker) => (line++ % every === 0 ? `${speaker}Well, ` : speaker));
}

/** The time to restore a save that has been through the whole of one script into another. */
async function timeRestore(released, patched, turns) {
  const engine = await createEngine({ seed: 1 });
  engine.on('action', () => {});
  engine.load({ 'a.yarn': released });
  engine.start('n0');
  for (let turn = 0; turn < turns; turn++) engine.waiting === 'choice' ? engine.choose(0) : engine.advance();
  const { result: save, ms: saving } = await timed(() => engine.save());
  engine.stop();
  engine.load({ 'a.yarn': patched });
  const { ms } = await timed(() => engine.restore(save));
  engine.dispose();
  return [duration(saving), duration(ms), `${Math.round(save.length / 1000)} kB`];
}

export async function patch() {
  const rows = [];
  for (const lines of [2_000, 20_000]) {
    const folder = mkdtempSync(join(tmpdir(), 'palaver-bench-'));
    const [story, old] = ['story', 'old'].map((name) => join(folder, name));
    const file = join(story, 'a.yarn');
    mkdirSync(story);
    writeFileSync(file, writeScript(lines));
    for (const isTagged of [false, true]) {
      const tagging = isTagged && (await timed(() => execFileSync(process.execPath, ['dist/cli.js', 'tag', story])));
      cpSync(story, old, { recursive: true });
      const released = readFileSync(file, 'utf8');
      for (const every of [20, 1]) {
        writeFileSync(file, reword(released, every));
        const args = ['dist/cli.js', 'check', story, '--since', old, '--no-playtest'];
        const { result, ms } = await timed(() => spawnSync(process.execPath, args, { encoding: 'utf8' }));
        if (result.status !== 0) throw new Error(result.stdout.slice(0, 2000) + result.stderr);
        const restoring = await timeRestore(released, reword(released, every), 0.8 * lines);
        rows.push([
          count(lines),
          tagging ? duration(tagging.ms) : 'untagged',
          `1 in ${every}`,
          duration(ms),
          ...restoring,
        ]);
      }
      writeFileSync(file, released);
    }
    rmSync(folder, { recursive: true });
  }
  printTable(
    'Patching a Yarn script, each timed once (the commands include starting Node)',
    ['Lines', 'palaver tag', 'Reworded', 'check --since', 'First save', 'Restore', 'Save size'],
    rows,
  );
}
