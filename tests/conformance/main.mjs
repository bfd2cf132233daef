// `npm run conformance -- DIR` plays other people's files, unchanged, and compares what shows with what they say.
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fail } from '../../scripts/shell.mjs';
import { acts } from './acts.mjs';
import { BoxBrowser } from './box-browser.mjs';
import { playtests } from './playtest.mjs';
import { scenes } from './scenes.mjs';
import { screenplay } from './screenplay.mjs';
import { speech } from './speech.mjs';
import { yarnDemo, yarnSamples } from './yarn-games.mjs';
import { yarnFailures, yarnPlans } from './yarn-plans.mjs';

// A format is { folder, files, check } and perhaps a title. `check(path, browser)` throws if the file fails, and may
// return a remark.
const formats = [speech, scenes, acts, screenplay, yarnPlans, yarnFailures, yarnSamples, yarnDemo, ...playtests];

const [argument] = process.argv.slice(2);
if (!argument) fail('Name the folder of samples: npm run conformance -- DIR');
// npm runs a script in the package's folder, and a relative path means one from where it was typed.
const directory = resolve(process.env.INIT_CWD ?? '', argument);

const cases = formats.flatMap(({ folder, files, check, title }) => {
  const names = existsSync(join(directory, folder)) ? readdirSync(join(directory, folder)).sort() : [];
  return names.filter((name) => files.test(name)).map((name) => ({ name: join(folder, name), check, title }));
});
if (cases.length === 0)
  fail(`${directory} has no samples in: ${[...new Set(formats.map(({ folder }) => folder))].join(', ')}.`);

const browser = new BoxBrowser(directory);
let failed = 0;
for (const { name, check, title } of cases) {
  const label = title ? `${title} ${name}` : name;
  try {
    const remark = await check(join(directory, name), browser);
    console.log(`pass  ${label}${remark ? ` (${remark})` : ''}`);
  } catch (error) {
    failed++;
    console.log(`FAIL  ${label}\n${error.message.replace(/^/gm, '      ')}`);
  }
}
await browser.close();
console.log(`${cases.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
