// Scripts as people bring them: written for Yarn Spinner, or pasted from a word processor.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createWorkbench } from 'palaver/tools';
import { engineWith, pattern, playOut, yarnNode } from './support.mjs';

const bench = await createWorkbench();
const yarn = (...lines) => ({ 'a.yarn': yarnNode(lines.join('\n')) });
const findings = (files) => bench.check(files).findings;
const summary = (files) => findings(files).map(({ severity, code, line }) => `${severity} ${code} ${line}`);

/** Everything that the game is told, as it plays by these choices. */
async function played(files, choices = [], key = 'a') {
  const { engine } = await engineWith(files);
  const log = [];
  engine.on('line', ({ speaker, text }) => void log.push(speaker ? `${speaker}> ${text}` : text));
  engine.on('choices', (menu) => void log.push(menu.map(({ text }) => text).join('|')));
  engine.on('error', ({ code }) => void log.push(code));
  engine.observeActions(({ name, args }, respondWith) => {
    log.push([name, ...args]);
    respondWith();
  });
  engine.start(key);
  for (const left = [...choices]; engine.waiting; ) {
    if (engine.waiting === 'choice') engine.choose(left.shift() ?? 0);
    else engine.advance();
  }
  return log;
}

async function firstLine(text) {
  const { engine } = await engineWith(yarn('<<declare $n = 2>>', text));
  const shown = [];
  engine.on('line', (line) => void shown.push(line));
  engine.start('a');
  return shown[0];
}

test('a jump to a node that is not written loads, fails only if reached, and is one error to check', async () => {
  const files = yarn('-> Stay', '-> Go', '    <<jump Later>>', 'Bye.');
  const { engine } = await engineWith(files);
  assert.deepEqual(
    engine.load(files).map(({ severity, code }) => [severity, code]),
    [['warning', 'unknown-conversation']],
  );
  assert.deepEqual(await played(files, [0]), ['Stay|Go', 'Bye.']);
  assert.deepEqual(await played(files, [1]), ['Stay|Go', 'unknown-conversation']);
  assert.deepEqual(summary(files), ['error unknown-conversation 5']);
  assert.throws(() => engine.load({ 'a.json': pattern({ a: { jump: 'later' } }) }), { code: 'load-failed' });
});

test('a link of Yarn 1 is an error that shows what to write', () => {
  for (const [typed, advice] of [
    ['[[Take the stairs|Tower]]', /"-> Take the stairs".*<<jump Tower>>/],
    ['[[ answer:Stay |Start]]', /"-> Stay".*<<jump Start>>/],
    ['Well? [[Up|Tower]] or down?', /"-> Up".*<<jump Tower>>/],
    ['[[Tower]]', /Write <<jump Tower>>/],
  ]) {
    const [{ severity, message }, ...others] = findings(yarn(typed));
    assert.deepEqual([severity, others], ['error', []]);
    assert.match(message, advice);
  }
  assert.deepEqual(summary(yarn('The sign says [[closed]]', String.raw`\[\[a|b\]\]`)), []);
});

test("an option's body ends at the first line that is indented less", async () => {
  assert.deepEqual(await played(yarn('-> Pot', '    Hot.', '  -> Pan', '    Flat.'), [1]), ['Pot|Pan', 'Flat.']);
  const files = yarn('-> Pot', '-> Pan', '    Flat.', '  Both.');
  assert.deepEqual(await played(files), ['Pot|Pan', 'Both.']);
  assert.deepEqual(summary(files), ['warning misread-script 6']);
});

const oddSpaces = ['\u00a0', '\u2002', '\u2009', '\u202f', '\u3000'];
const curls = ['“”', '„“', '„”', '””'];

test('odd spaces and curly quotation marks mean what they look like, in scripts of both kinds', async () => {
  // A ~ is a space of the syntax, and ‹ › are quotation marks.
  const scripts = {
    'a.yarn': `title:~a~\n---\n<<declare~$who~=~‹Ann Lee›>>\n<<declare~$n~=~3>>\nBo~:~Well?~#mood:glad~#line:w\n->~One~<<if~$who~==~‹Ann Lee›~and~not~false>>\n~~<<set~$n~to~$n~+~1>>\n~~<<give~‹rye loaf›~{$n}>>\n~~<<jump~b>>\n->~Two\n~~Bo:~Never.\n===\ntitle:~b\n---\n[plural~value={$n}~one=‹a loaf›~other=‹% loaves›/]\n===\n`,
    'a.talk': `speakers~%w(Bo~Al)\n$who~=~‹Ann Lee›\nBo;\nif~$who~==~"Ann Lee"~and~not~false\n~~-~"Well?"~\n~~action~:give,~‹rye loaf›,~4\nelse\n~~-~"Never."\nend\n`,
  };
  for (const [name, script] of Object.entries(scripts)) {
    const clean = await played({ [name]: script.replaceAll('~', ' ').replace(/[‹›]/g, '"') });
    assert.deepEqual(clean.find(Array.isArray), ['give', 'rye loaf', 4]);
    const pairs = name.endsWith('yarn') ? curls : curls.slice(0, 2);
    await fc.assert(
      fc.asyncProperty(
        fc.infiniteStream(fc.constantFrom(' ', ...oddSpaces)),
        fc.constantFrom(...pairs),
        async (spaces, [open, close]) => {
          const pasted = script
            .replace(/~/g, () => spaces.next().value)
            .replaceAll('‹', open)
            .replaceAll('›', close);
          assert.deepEqual(await played({ [name]: pasted }), clean);
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  }
  assert.deepEqual(await played(yarn('Dix\u00a0mille\u202f! {5 – 2} {‘it’s’}')), ['Dix\u00a0mille\u202f! 3 it’s']);
});

test("a command's words are as they were typed", async () => {
  for (const [typed, args] of [
    ["'tis the dog's", ["'tis", 'the', "dog's"]],
    ['"a b” 1', ['a b', 1]],
    ['“a b" 1', ['a b', 1]],
    ["'it's fine' ‘so’", ["it's fine", 'so']],
    ['007 0 0.5 -3 12345678901234567890', ['007', 0, 0.5, -3, '12345678901234567890']],
  ]) {
    assert.deepEqual(await played(yarn(`<<say ${typed}>>`)), [['say', ...args]]);
    assert.deepEqual(await played({ 'a.json': pattern({ a: { action: `say ${typed}` } }) }), [['say', ...args]]);
  }
});

test('a wait may have its seconds in quotation marks', async () => {
  const files = yarn('<<wait "0.01">>', 'Now.');
  const { engine, log } = await engineWith(files);
  engine.start('a');
  await new Promise((resolve) => engine.on('line', resolve));
  assert.deepEqual([log, summary(files)], [['pause', 'line Now.'], []]);
});

test('a speaker is what a reader would take for one', async () => {
  for (const [typed, expected] of [
    ['See you at the fair :)', 'See you at the fair :)'],
    ['Got you:-P', 'Got you:-P'],
    ['Ines:(sighs) Fine.', 'Ines> (sighs) Fine.'],
    ['Ines: Fine :(', 'Ines> Fine :('],
    ['[b]Ines:[/b] Hi', 'Ines> Hi'],
    ['<b>Keeper of the gate:</b> Hi', 'Keeper of the gate> Hi'],
    ['[i]Ines: Hi[/i]', 'Ines> Hi'],
    ['[pause=500/] Bob: hi', 'Bob> hi'],
    ['Ines: #face:glad', 'Ines> '],
    ['The sign reads: #line:sign', 'The sign reads:'],
    ['[i]She thinks: no.[/i]', 'She thinks: no.'],
    ['[Lie] I said: no', '[Lie] I said: no'],
    ['[link=a:b]Here[/link]', 'Here'],
    ['a # x', 'a'],
  ]) {
    assert.deepEqual(await played(yarn(typed)), [expected], typed);
  }
  assert.deepEqual((await firstLine('[b]Ines: Hi[/b] there')).spans, [{ start: 0, end: 2, bold: true }]);
});

test("Unity's tags are markup, or the game's own", async () => {
  const own = (name, value) => ({ tags: [{ name, value }] });
  for (const [typed, text, ...styles] of [
    ['a<br>b<br/>c', 'a\nb\nc'],
    ['<i >a</i >', 'a', { italic: true }],
    ['[b]a[/b ] [ i ]b[/ i]', 'a b', { bold: true }, { italic: true }],
    ['<style="thought">a</style>', 'a', own('style', 'thought')],
    ['<font=Old Hand>a', 'a', own('font', 'Old Hand')],
    ['<sprite name="key">a', 'a', own('sprite', 'key')],
    ['<nobr>a</nobr> <sigh>', 'a <sigh>', own('nobr', '')],
    ['[nomarkup][b]{$n}[/b][/nomarkup]', '[b]2[/b]'],
  ]) {
    const line = await firstLine(typed);
    assert.deepEqual([line.text, ...line.spans.map(({ start, end, ...style }) => style)], [text, ...styles], typed);
  }
});

test("expressions give what Yarn Spinner's give", async () => {
  const shown = await played(
    yarn(
      '<<declare $n = 5.5>>',
      '<<set $n %= 4>>',
      '{5.5 % 2} {7 % 2.5} {-7 % 3} {$n}',
      '{number("1e2")} {number("-1,234,000.5")}',
      '{number("1,5")}',
    ),
  );
  assert.deepEqual(shown, ['0 1 -1 2', '100 -1234000.5', 'type-mismatch']);
  assert.deepEqual(await played({ 'a.json': pattern({ a: { npc: '{5.5 % 2}' } }) }), ['1.5']);
  const plain = yarnNode('=> Never. <<if false>>\nStill.', 'plain');
  assert.deepEqual(await played({ ...yarn('{has_any_content("plain")}'), 'b.yarn': plain }), ['True']);
});

test('numbers that show alike compare alike, in play and to the playtester', async () => {
  const { engine } = await engineWith({
    'a.json': pattern(
      { a: { npc: '{$a + $b};{$c};{$a + $b == $c};{$a + $b < $c};{$a + $b >= $c}' } },
      { variables: { a: 0, b: 0, c: 0 } },
    ),
  });
  const tenths = fc.integer({ min: -300, max: 300 });
  fc.assert(
    fc.property(tenths, tenths, fc.constantFrom(-1, 0, 0, 0, 1), (a, b, off) => {
      for (const [name, value] of Object.entries({ a, b, c: a + b + off })) engine.set(name, value / 10);
      const [sum, wanted, ...truths] = playOut(engine, 'a')[0].split(';');
      assert.deepEqual(
        truths.map((word) => word === 'True'),
        [sum === wanted, +sum < +wanted, +sum >= +wanted],
      );
    }),
    { seed: 1, numRuns: 500 },
  );
  const files = yarn(
    '<<declare $trust = 0>>',
    '<<set $trust = 0.7 + 0.1>>',
    '{floor($trust * 10)} <<if $trust >= 0.8>>',
    'Never. <<if $trust < 0.8>>',
  );
  assert.deepEqual(await played(files), ['8']);
  for (const searchesAll of [true, false])
    assert.deepEqual(
      bench.check(files, { searchesAll }).playtest.unreachable.map(({ text }) => text),
      ['Never.'],
    );
});

const keeper = ['Calm', 'Storm']
  .map(
    (name) =>
      `subtitle: ${name}\nwhen: ${name === 'Calm'}\nmood: ${name}ish\n${yarnNode(`${name} {visited("Keeper.${name}")}`, 'Keeper')}`,
  )
  .join('');

test('a node of a group can be jumped to, and is visited once it has been left', async () => {
  const files = {
    ...yarn(
      '<<declare $to = "Keeper.Calm">>',
      '<<detour {$to}>>',
      '<<detour Keeper.Calm>>',
      '<<jump {"Keeper.Storm"}>>',
    ),
    'b.yarn': keeper,
  };
  assert.deepEqual(await played(files), ['Calm False', 'Calm True', 'Storm False']);
});

test("the game can read a node's headers", async () => {
  const { engine } = await engineWith({
    'a.yarn': `tags: inn night\n__proto__: x\ntags: more\n${yarnNode('Hi.')}${yarnNode('', 'b')}${keeper}`,
  });
  assert.deepEqual(engine.headers('a'), { title: 'a', tags: 'inn night', ['__proto__']: 'x' });
  assert.deepEqual(engine.headers('b'), { title: 'b' });
  assert.deepEqual([engine.headers('Keeper').mood, engine.headers('Keeper.Storm').mood], ['Calmish', 'Stormish']);
  assert.throws(() => engine.headers('Keper'), { code: 'unknown-conversation' });
});

test('check says where a script is not read as it was meant, with the line to write', () => {
  for (const [typed, advice] of [
    ['The map is at https://example.org/map', String.raw`https:\/\/example.org/map`],
    ["We're #1", String.raw`\#1`],
    ['You have $gold.', '{$gold}'],
    ['<<give $gold>>', '{$gold}'],
    ['[plural {$gold} one="coin" other="coins"]', '[plural value='],
    ['→ Leave', '-> Leave'],
    ['«set $gold to 2»', '<<set $gold to 2>>'],
    ['<set $gold to 2>>', '<<set $gold to 2>>'],
    ['<<Set $gold = 2>>', '<<set $gold = 2>>'],
    ['<<goto a>>', '<<jump a>>'],
    ['<<jmup a>>', '<<jump a>>'],
    ['<<if true>>\n<<elif false>>\n<<endif>>', '<<elseif false>>'],
    ['There is just one problem: the door.', String.raw`\:`],
    ['title: b\ntags: x\n---', '==='],
  ]) {
    const found = findings(yarn('<<declare $gold = 1>>', '<<set $gold = 2>>', '{$gold}', typed));
    assert.deepEqual(
      found.map(({ code }) => code),
      ['misread-script'],
      typed,
    );
    assert.ok(found[0].message.includes(advice), found[0].message);
  }
  const sound = [
    'It costs $5. // or so',
    '«Bonjour», dit-il.',
    '---',
    'Keeper of the Gate: Halt. #mood:stern',
    '<<Call Bob>>',
    String.raw`http:\/\/a`,
  ];
  assert.deepEqual(summary(yarn(...sound)), []);
});

test('an empty line, response or bark is a warning', () => {
  const elements = { a: { npc: ' ', character: { b: { text: '' } } } };
  const found = findings({ 'a.json': pattern(elements, { npcs: { a: { barks: { near: [''] } } } }) });
  assert.deepEqual(
    found.map(({ severity, code }) => `${severity} ${code}`),
    Array(3).fill('warning empty-text'),
  );
});

test('a scene with a stray closing brace is read, with a warning', async () => {
  const files = { 'a.scene': '{\n0: { "line": "Hello.", "next": -1 }\n}\n}\n' };
  assert.deepEqual([await played(files), summary(files)], [['Hello.'], ['warning json-syntax 4']]);
});

test('a story with an error in one node is checked as far as it goes, and is told nothing untrue', () => {
  const other = yarnNode(
    '<<declare $quest = "none">>\n<<set $quest = "open">>\nDone. <<if $quest == "opne">>\nIn. <<if $key>>\n<<wait soon>>',
    'b',
  );
  for (const broken of [
    '<<set $key = true +>>',
    '<<if true>>\n<<set $key = true>>',
    '-> Take it {\n    <<set $key = true>>',
  ]) {
    const report = bench.check({ ...yarn('<<declare $key = false>>', broken), 'b.yarn': other });
    assert.deepEqual([report.loaded, report.playtest], [false, null]);
    assert.deepEqual(
      report.findings.filter(({ file }) => file === 'b.yarn').map(({ code }) => code),
      ['wrong-arguments'],
    );
    const played = findings({
      ...yarn('<<declare $key = false>>', broken),
      'b.yarn': other.replace('<<wait soon>>', ''),
    });
    assert.deepEqual(
      played.filter(({ file }) => file === 'b.yarn').map(({ code, line }) => [code, line]),
      [['never-played', 5]],
    );
  }
});
