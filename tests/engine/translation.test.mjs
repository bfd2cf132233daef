import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from 'palaver';
import { poFile } from './po-file.mjs';
import { engineWith, pattern, playOut, yarnNode } from './support.mjs';

const last = (engine, name) => {
  const seen = {};
  engine.on(name, (event) => void Object.assign(seen, { event }));
  return seen;
};

/** Plays one line in a language, and gives it with the load's warnings. */
async function oneLine(source, translation, { language = 'de', variables = {}, more = {} } = {}) {
  const engine = await createEngine({ seed: 1 });
  const warnings = engine.load({
    's.json': pattern({ a: { npc: source } }, { key: 's', variables, ...more }),
    't.po': poFile(language, [['s/a', source, translation]]),
  });
  const line = last(engine, 'line');
  engine.on('error', ({ message }) => assert.fail(message));
  engine.language = language;
  engine.start('s');
  return { engine, warnings, line: line.event };
}

const shop = {
  'shop.json': pattern(
    {
      a: {
        speaker: 'smith',
        npc: 'A {dice(1000)}[action ring/] or a {dice(1000)}?',
        character: {
          y: { text: 'Yes', followup: 'b' },
          n: { text: 'No', if: 'false', locked: 'Too proud' },
          m: { text: 'Maybe' },
        },
      },
      b: { npc: 'Then {dice(1000)}.' },
    },
    { key: 'shop', characters: { smith: { name: 'Smith' } } },
  ),
  'de.po': poFile('de', [
    ['name:smith', 'Smith', 'Schmied'],
    ['shop/a', 'A {dice(1000)}[action ring/] or a {dice(1000)}?', '[action ring/]Eine {dice(1000)} oder {dice(1000)}?'],
    ['shop/a/y', 'Yes', 'Ja'],
    ['shop/a/n', 'No', 'Nein'],
    ['shop/a/n:locked', 'Too proud', 'Zu stolz'],
  ]),
};

test('a change of language shows the line again, and changes nothing else', async () => {
  const { engine, log } = await engineWith(shop);
  const [line, choices] = [last(engine, 'line'), last(engine, 'choices')];
  let rings = 0;
  engine.defineAction('ring', () => void rings++);
  assert.deepEqual([engine.languages, engine.language], [['en', 'de'], 'en']);
  engine.start('shop');
  engine.reveal();
  const [first, second] = line.event.text.match(/\d+/g);
  const before = engine.save();

  engine.language = 'de';
  engine.reveal();
  const { text, speaker, language, speakerLanguage, again } = line.event;
  assert.deepEqual(
    [text, speaker, language, speakerLanguage, again],
    [`Eine ${first} oder ${second}?`, 'Schmied', 'de', 'de', true],
  );
  assert.deepEqual(
    choices.event.map(({ text, language, reason }) => [text, language, reason]),
    [
      ['Ja', 'de', null],
      ['Nein', 'de', 'Zu stolz'],
      ['Maybe', 'en', null],
    ],
  );
  assert.equal(choices.event[1].reasonLanguage, 'de');
  assert.equal(engine.save(), before);
  assert.deepEqual(engine.history, [{ speaker: 'Schmied', text, choice: null }]);
  const events = log.length;
  engine.language = 'de-CH';
  assert.equal(log.length, events);
  engine.choose(0);
  assert.deepEqual([rings, line.event.language], [1, 'en']);
});

test('the wish picks the nearest language, and outlasts a reload', async () => {
  const { engine, log } = await engineWith({ 'shop.json': shop['shop.json'] });
  engine.defineAction('ring', () => {});
  engine.language = 'de_at';
  engine.start('shop');
  assert.deepEqual([engine.languages, engine.language], [['en'], 'en']);
  const all = { ...shop, 'at.po': poFile('de_AT', [['shop/a/y', 'Yes', 'Jo']]), 'br.po': poFile('pt_BR', []) };
  engine.load(all);
  assert.deepEqual([engine.language, log.at(-1)], ['de-AT', 'choices Jo|Nein|Maybe']);
  for (const [wish, served] of Object.entries({ 'de-CH': 'de', pt: 'pt-BR', 'en-GB': 'en', fr: 'en', '': 'en' })) {
    engine.language = wish;
    assert.equal(engine.language, served, wish);
  }
  assert.throws(() => Object.assign(engine, { language: 5 }), { code: 'wrong-argument' });
});

test('the player can still go back after a change of language', async () => {
  const { engine, log } = await engineWith({
    's.json': pattern({ a: { npc: 'One', followup: 'b' }, b: { npc: 'Two' } }, { key: 's' }),
    'de.po': poFile('de', [['s/a', 'One', 'Eins']]),
  });
  engine.start('s');
  engine.advance();
  engine.language = 'de';
  assert.deepEqual([engine.back(), log.at(-1)], [true, 'line Eins']);
});

test('plurals and ordinals follow the language that the text is really in', async () => {
  const source = '[plural value={$n} one="% coin" other="% coins"/]';
  const polish = '[plural value={$n} one="% moneta" few="% monety" many="% monet" other="% monety"/]';
  const show = async (text, translation, language, n) =>
    (await oneLine(text, translation, { language, variables: { n } })).line.text;
  assert.equal(await show(source, polish, 'pl', 22), '22 monety');
  assert.equal(await show(source, polish, 'pl', 12), '12 monet');
  assert.equal(await show(source, '', 'fr', 0), '0 coins');
  assert.equal(await show(source, '{$n}枚', 'ja', 3), '3枚');
  const ordinal = '[ordinal value={$n} one="%st" other="%th"/]';
  assert.equal(await show(ordinal, '[ordinal value={$n} one="%er" other="%e"/]', 'fr', 21), '21e');
});

test('a translation may restyle, reorder, and read a variable that the source does not', async () => {
  const { line, warnings } = await oneLine(
    '{$a} and {$a + 1}',
    '[color=red]{$a+1}[/color], {$a}, [select value={$sex} f="Frau" other="Herr"/] [Lüge] Ring[e]',
    { variables: { a: 1, sex: 'f' } },
  );
  assert.deepEqual([line.text, warnings], ['2, 1, Frau [Lüge] Ring[e]', []]);
  assert.deepEqual(line.spans, [{ start: 0, end: 1, color: 'red' }]);
});

test('a broken translation gives a warning at its place, and the source', async () => {
  const broken = [
    ['{$n} gold', 'Gold'],
    ['{$n} gold', '{n} Gold'],
    ['{$n} gold', '{$n Gold'],
    ['{$n} gold', '{$n} {$new}'],
    ['{$n} gold', '{$n} {dice(6)}'],
    ['{$n} gold', '{$n} {cheat()}'],
    ['{$n} gold', '{$n} {$n + "x"}'],
    ['Hi', 'Hallo[action give gold/]'],
    ['Hi[action wave 1/]', 'Hallo'],
    ['Hi[action wave 1/]', 'Hallo[action wave 2/]'],
    ['[action a/]Hi[action b/]', '[action b/]Hallo[action a/]'],
    ['[b]Hi[/b]', '[b]Hallo'],
    ['[b]Hi[/b]', '[f]Hallo[/b]'],
    ['Hi', '[color=#rot]Hallo'],
    ['{$n} gold', '[plural value={$n} one="%"/]'],
    ['{$n} gold', '[plural value={$n} one=ein Taler other=% Taler/]'],
  ];
  for (const [source, translation] of broken) {
    const { line, warnings } = await oneLine(source, translation, { variables: { n: 2 } });
    const found = warnings.map(({ severity, code, file, line }) => [severity, code, file, line]);
    assert.deepEqual(found, [['warning', 'broken-translation', 't.po', 6]], translation);
    assert.equal(line.language, 'en', translation);
  }
});

test('a translation that faults while playing, or would fire other actions, gives way', async () => {
  const word = await oneLine('{$who}!', '[plural value={$who} other="%"/]', { variables: { who: 'Jo' } });
  assert.deepEqual([word.line.text, word.engine.waiting], ['Jo!', 'advance']);
  const acting = '[plural value={$n} one="a[action pay/]" other="b"/]';
  assert.equal((await oneLine(acting, acting, { language: 'fr', variables: { n: 0 } })).line.language, 'en');
});

const greeting = pattern({ a: { npc: 'Hi "you"', followup: 'b' }, b: { npc: 'Bye' } }, { key: 's' });
const saved = `# Saved by an editor
msgid ""
msgstr ""
"X-Source-Language: en\\n"
"Language: de\\n"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Weg"

# not fuzzy
msgctxt "s/a"
msgid ""
"Hi "
"\\"you\\""
msgstr ""
"Hallo\\n"
"\\"du\\""

msgctxt "s/b"
msgid "Bye"
msgstr "Tschüs"`;

async function playGreeting(po) {
  const { engine, log } = await engineWith({});
  const warnings = engine.load({ 's.json': greeting, 'de.PO': po }).map(({ code, line }) => `${code} ${line}`);
  engine.language = 'de';
  engine.start('s');
  engine.advance();
  return [...log.slice(1).map((entry) => entry.slice(5)), ...warnings];
}

test('a PO file reads the same as editors save it', async () => {
  for (const po of [saved, `\ufeff${saved.replaceAll('\n', '\r\n')}`, saved.replaceAll('\n', ' \t\n  ')]) {
    assert.deepEqual(await playGreeting(po), ['Hallo\n"du"', 'Tschüs']);
  }
});

test('fuzzy, stale and unreadable entries show the source, and spare the rest', async () => {
  const source = 'Hi "you"';
  assert.deepEqual(await playGreeting(saved.replace('# not fuzzy', '#, no-wrap, fuzzy')), [source, 'Tschüs']);
  assert.deepEqual(await playGreeting(saved.replace('"Hi "', '"Ho "')), [source, 'Tschüs']);
  assert.deepEqual(await playGreeting(saved.replace('\\"du\\"', '"du"')), [source, 'Tschüs', 'invalid-po 18']);
  assert.deepEqual(await playGreeting(saved.replace('"Language: de', '"Language: ')), [source, 'Bye', 'po-language 1']);
  assert.deepEqual(await playGreeting(Buffer.from(saved, 'latin1')), [source, 'Bye', 'invalid-po 22']);
  for (let length = 0; length < saved.length; length += 7) {
    assert.equal((await playGreeting(saved.slice(0, length)))[1], 'Bye');
  }
});

test('Yarn lines, their speakers, their shadows and their own markup are translated', async () => {
  const { engine } = await engineWith({
    'a.yarn': 'title: Gate\n---\nGuard: <b>Halt</b> #line:halt\nGuard: <b>Halt</b> #shadow:halt\n===',
    'fr.po': poFile('fr', [
      ['name:Guard', 'Guard', 'Garde'],
      ['Gate/halt', '<b>Halt</b>', '<b>Halte</b> !'],
    ]),
  });
  const lines = [];
  engine.on('line', ({ character, speaker, text }) => void lines.push([character, speaker, text]));
  engine.language = 'fr';
  engine.start('Gate');
  engine.advance();
  assert.deepEqual(lines, Array(2).fill(['Guard', 'Garde', 'Halte !']));
});

test('a bubble changes language for the time that it has left, and acts once', async () => {
  const text = 'Fish![action wave/]';
  const { engine } = await engineWith({
    's.json': JSON.stringify({
      conversations: { cry: { start: 'a', elements: { a: { npc: text } } } },
      npcs: { jo: { barks: { sale: { conversation: 'cry' } } } },
    }),
    'de.po': poFile('de', [['cry/a', text, 'Fisch![action wave/]']]),
  });
  const bubble = last(engine, 'bubble');
  let waves = 0;
  engine.defineAction('wave', () => void waves++);
  engine.movePlayer(0, 0);
  engine.addNpc('jo').cue('sale');
  const { duration, language } = bubble.event;
  engine.tick(100);
  engine.language = 'de';
  assert.deepEqual([language, bubble.event.language, bubble.event.text], ['en', 'de', 'Fisch!']);
  assert.deepEqual([bubble.event.duration, waves], [duration - 100, 1]);
  engine.tick(duration);
  assert.equal(bubble.event.showing, false);
});

test('a player is served by a translation in their language and script', async () => {
  const served = async (wish, ...tags) => {
    const files = tags.map((tag) => [`${tag}.po`, poFile(tag, [['a/a', 'One', tag]])]);
    const { engine } = await engineWith({ 'a.json': pattern({ a: { npc: 'One' } }), ...Object.fromEntries(files) });
    engine.language = wish;
    return playOut(engine, 'a')[0];
  };
  for (const [wish, expected, ...others] of [
    ['de-AT', 'de_DE', 'nl'],
    ['pt-PT', 'pt_BR'],
    ['pt', 'pt_BR', 'pt_PT'],
    ['zh-TW', 'zh_Hant', 'zh_Hans', 'zh'],
    ['zh-HK', 'zh_TW', 'zh_CN'],
    ['zh-SG', 'zh_CN', 'zh_TW'],
    ['sr-Latn-RS', 'sr@latin', 'sr'],
    ['sr-latin', 'sr_RS@latin', 'sr'],
    ['sr', 'sr@cyrillic', 'sr@latin'],
    ['he', 'iw'],
    ['de_AT.UTF-8', 'de_AT.UTF-8', 'de'],
  ]) {
    assert.equal(await served(wish, ...others, expected), expected, wish);
  }
  assert.deepEqual(
    [await served('zh-TW', 'zh_CN'), await served('en-GB', 'en_AU'), await served('not a tag', 'de')],
    ['One', 'One', 'One'],
  );
});

test('a Yarn line whose speaker or spaces are no longer part of its text keeps its translation', async () => {
  const { engine } = await engineWith({
    'a.yarn': yarnNode('[b]Ines:[/b] Hi\nBo:\u00a0Bye\u00a0'),
    // As 0.1.0 wrote them.
    'de.po': poFile('de', [
      ['a/dc05bc08', '[b]Ines:[/b] Hi', '[b]Ines:[/b] Hallo'],
      ['a/6d2881e7', '\u00a0Bye\u00a0', 'Tschüss'],
    ]),
  });
  engine.language = 'de';
  assert.deepEqual(playOut(engine, 'a'), ['Hallo', 'Tschüss']);
});
