import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from 'palaver';
import { pattern } from './support.mjs';

const engine = await createEngine();
let shown;
engine.on('line', (line) => (shown = line));

function show(npc, more = {}) {
  engine.stop();
  const warnings = engine.load({ 'a.json': pattern({ a: { npc } }, more) });
  engine.start('a');
  return { ...shown, warnings };
}

const timeOf = (text, grapheme) => engine.planTyping().steps.find(({ end }) => end > text.indexOf(grapheme)).time;

test('markup becomes spans over plain text', () => {
  const { text, spans } = show(
    '👩 [b]a[i]b[/b]c[/i] [color=#f00][size=150%]d[/] [clue=key]e[/clue][icon=coin/] [wave]f',
  );
  assert.equal(text, '👩 abc d e f');
  assert.deepEqual(spans, [
    { start: 3, end: 4, bold: true },
    { start: 4, end: 5, bold: true, italic: true },
    { start: 5, end: 6, italic: true },
    { start: 7, end: 8, color: '#f00', size: 1.5 },
    { start: 9, end: 10, tags: [{ name: 'clue', value: 'key' }] },
    { start: 10, end: 10, tags: [{ name: 'icon', value: 'coin' }] },
    { start: 11, end: 12, wave: true },
  ]);
});

test('brackets that are not markup show as typed', () => {
  const prose = [
    '[Lie] It was not me',
    'key[s]',
    '[pause] Well.',
    '[/b] [] [1] [a b] [',
    '[action] [plural] [select]',
    'C:\\dir',
  ];
  for (const text of prose) assert.deepEqual([show(text).text, shown.spans], [text, []]);
  assert.equal(show('\\[b\\]x [nomarkup][b]{$y}[/nomarkup]').text, '[b]x [b]{$y}');
});

test('a tag that closes everything does not turn earlier prose into markup', () => {
  assert.equal(show('[Persuade] a [color=teal]b[/]').text, '[Persuade] a b');
});

test('no style gets in through a value', () => {
  const { text, spans, warnings } = show('[color=red;position:fixed]x[/color]');
  assert.deepEqual([text, spans, warnings[0].code], ['[color=red;position:fixed]x[/color]', [], 'invalid-markup']);
  const variables = { bad: 'red;top:0', good: 'teal', name: '[b]{$good}' };
  const line = show('[color={$bad}]a[/color][color={$good}]{$name}[/color]', { variables });
  assert.deepEqual([line.text, line.spans], ['a[b]{$good}', [{ start: 1, end: 11, color: 'teal' }]]);
});

test('plural, ordinal and select pick their case', () => {
  const apples = (n) => `[plural value={${n}} 0="none" one="% apple" other="[b]%[/b] apples, 5\\% off"/]`;
  assert.equal(show([0, 1, 2].map(apples).join('; ')).text, 'none; 1 apple; 2 apples, 5% off');
  const place = (n) => `[ordinal value={${n}} one="%st" two="%nd" few="%rd" other="%th"/]`;
  assert.equal(show([1, 2, 3, 4, 11, 12, 21, 113].map(place).join(' ')).text, '1st 2nd 3rd 4th 11th 12th 21st 113th');
  assert.equal(show('[select value={"f"} m=he f=she/] [select value={true} true="yes"/]').text, 'she yes');
  const polish = (n) => `[plural value={${n}} one="kot" few="koty" many="kotów" other="kota"/]`;
  assert.equal(show([1, 3, 5].map(polish).join(' '), { language: 'pl' }).text, 'kot koty kotów');
});

test('typing goes by whole graphemes', () => {
  show('👩‍👩‍👧[b]e\u0301[/b]🇫🇮');
  assert.deepEqual(
    engine.planTyping().steps.map(({ end }) => end),
    [8, 10, 14],
  );
});

test('typing lingers after a sentence, but not inside a number', () => {
  const { text } = show('a 3.5 b." c');
  const gap = (from, to) => timeOf(text, to) - timeOf(text, from);
  assert.ok(gap('3', '5') < 50);
  assert.ok(gap('b', '"') < 50);
  assert.ok(gap('"', 'c') > 250);
});

test('pause and speed fall where they are written', () => {
  const { text } = show('👩 [b]Wait[/b][pause=500/]!x[speed=0.1]yz[/speed][pause=300/]');
  assert.ok(timeOf(text, 't') < 200);
  assert.ok(timeOf(text, '!') - timeOf(text, 't') >= 500);
  assert.ok(timeOf(text, 'z') - timeOf(text, 'y') > 200);
  assert.equal(engine.planTyping().duration - timeOf(text, 'z'), 300);
  assert.equal(engine.planTyping(2).duration, Math.floor(engine.planTyping().duration / 2));
});

test('markup past the nesting limit is refused', () => {
  assert.equal(show(`${'[b]'.repeat(200)}x`).text, 'x');
  assert.throws(() => show(`${'[b]'.repeat(201)}x`), /200 levels/);
});
