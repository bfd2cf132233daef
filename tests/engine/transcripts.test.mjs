import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { createEngine, PalaverError } from 'palaver';
import { filesBelow } from '../../scripts/shell.mjs';

const problem = ({ severity, code, file, line, column }) => `${severity} ${code} ${file}:${line}:${column}`;

const choice = ({ text, enabled, picked, reason }) =>
  `${text}${picked ? ' (picked)' : ''}${enabled ? '' : ` (locked${reason ? `: ${reason}` : ''})`}`;

const stage = ({ fade, dark, background, box, actors, music, sounds }) =>
  [
    'stage',
    fade && `fade-${fade}`,
    dark && 'dark',
    background && `in=${background.name}`,
    box && `box=${box}`,
    ...actors.map(({ side, id, face, speaking }) => `${side}=${id}:${face ?? ''}${speaking ? '*' : ''}`),
    music && `music=${music.url}`,
    music?.paused && 'paused',
    ...sounds.map(({ name }) => `sound=${name}`),
  ]
    .filter(Boolean)
    .join(' ');

const printers = {
  line: ({ id, speaker, face, text }) => `line ${id}${speaker ? ` ${speaker}` : ''}${face ? `/${face}` : ''}: ${text}`,
  stage,
  choices: (choices) => `choices ${choices.map(choice).join(' | ')}`,
  action: ({ name, args, text }) => `action ${name} ${JSON.stringify(args)}: ${text}`,
  pause: () => 'pause',
  resume: () => 'resume',
  end: ({ conversation, reason }) => `end ${conversation} ${reason}`,
  error: problem,
};

// tests/transcripts/README.md describes the format.
async function play({ play: script, ...files }) {
  const engine = await createEngine({ seed: 1 });
  const out = [];
  for (const [name, print] of Object.entries(printers)) engine.on(name, (event) => void out.push(print(event)));

  let slow;
  let saved;
  engine.on('action', ({ name }) =>
    name.startsWith('slow') ? new Promise((resolve, reject) => (slow = { resolve, reject })) : undefined,
  );
  engine.defineFunction('twice', (number) => 2 * number);
  engine.defineFunction('broken', () => assert.fail('on purpose'));

  const calls = {
    resolve: (...json) => setImmediate(slow.resolve(JSON.parse(json.join(' ')))),
    reject: () => setImmediate(slow.reject(new Error('on purpose'))),
    back: () => engine.back() || out.push('stayed'),
    set: (name, ...json) => engine.set(name, JSON.parse(json.join(' '))),
    get: (name) => out.push(JSON.stringify(engine.get(name) ?? null)),
    watch: () => engine.on('change', ({ name, value }) => out.push(`change ${name} ${JSON.stringify(value ?? null)}`)),
    save: () => {
      saved = engine.save();
    },
    restore: () => {
      const { outcome, notes } = engine.restore(saved);
      out.push([outcome, ...notes.map(({ code }) => code)].join(' '));
    },
    start: (key) => engine.start(key),
    advance: () => engine.advance(),
    choose: (index) => engine.choose(Number(index)),
    reveal: (offset) => engine.reveal(Number(offset)),
    timeOut: () => engine.timeOut(),
    stop: () => engine.stop(),
    load: (...names) => out.push(...engine.load(Object.fromEntries(names.map((n) => [n, files[n]]))).map(problem)),
  };
  const call = async (name, ...args) => {
    try {
      await calls[name](...args);
    } catch (error) {
      if (!(error instanceof PalaverError)) throw error;
      out.push(...error.diagnostics.map(problem), `refused ${error.code}`);
    }
  };

  await call('load', ...Object.keys(files).filter((name) => !name.includes('/')));
  for (const line of script.split('\n').filter((line) => line.startsWith('> '))) {
    out.push(line);
    await call(...line.slice(2).split(' '));
  }
  const transcript = `${out.join('\n')}\n`;
  engine.dispose();
  return transcript;
}

for (const path of filesBelow('tests/transcripts', /\.txt$/)) {
  test(path, async () => {
    const sections = readFileSync(path, 'utf8').split(/^=== /m).slice(1);
    const parts = Object.fromEntries(sections.map((section) => section.match(/^(.*)\n([\s\S]*)/).slice(1)));
    assert.equal(await play(parts), parts.play);
  });
}
