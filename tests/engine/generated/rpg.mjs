// An RPG of interlocking quests, once-only small talk and shared gold, in Yarn, with at most one fault planted in it.
import fc from 'fast-check';

export const faults = ['misspelt value', 'deleted set', 'price too high', 'spent key', 'closed exit'];

/** Each quest has a giver and a place to go, and waits for up to two earlier ones. Some cost gold, and some need a key. */
function planQuests(count, roll) {
  const quests = [];
  let purse = 0;
  for (let id = 0; id < count; id++) {
    const near = Math.max(0, id - 1 - roll(6));
    const needs = id < 3 ? [] : [...new Set([near, roll(3) === 0 ? roll(id) : near])];
    const kind = ['errand', 'toll', 'key', 'choice', 'dice'][id < 3 ? 0 : id % 5];
    // In order, the rewards always cover the tolls.
    const price = kind === 'toll' ? Math.min(purse, 10 + roll(40)) : 0;
    const reward = 5 + roll(20);
    purse += reward - price;
    quests.push({
      id,
      needs,
      kind,
      price,
      reward,
      remembers: quests.filter(({ kind }) => kind === 'choice').at(roll(id)),
    });
  }
  return quests;
}

function giverOf({ id, needs, kind, reward, remembers }, topics, fault) {
  const ready = [`$q${id} == "none"`, ...needs.map((need) => `$q${need} == "done"`)].join(' and ');
  const back = `    <<jump Giver${id}>>`;
  const thanks = [`<<set $q${id} = "done">>`, `<<set $gold += ${reward}>>`, `Giver: Thanks for ${id}.`];
  const sides = ['crown', 'guild'].flatMap((side) => [
    `-> Side with the ${side}`,
    `    <<set $side${id} = "${side}">>`,
    ...thanks.map((line) => `    ${line}`),
  ]);
  return [
    `title: Giver${id}`,
    '---',
    ...(remembers
      ? [`<<if $q${id} == "done" and $side${remembers.id} == "guild">>`, `Giver: A guild friend, ${id}.`, '<<endif>>']
      : []),
    `Giver: What is it, ${id}?`,
    ...Array.from({ length: topics }, (_, topic) => [
      `-> Topic ${topic} <<once>>`,
      `    Giver: Gossip ${id}.${topic}`,
      back,
    ]).flat(),
    `-> Any work? <<if ${ready}>>`,
    '    Giver: Will you help?',
    '    -> Yes',
    `        <<set $q${id} = "open">>`,
    ...(kind === 'key' ? [`        <<set $key${id} = true>>`] : []),
    '    -> Not now',
    `-> How goes it? <<if $q${id} == "open">>`,
    '    Giver: Hurry.',
    back,
    `-> It is done <<if $q${id} == "${fault === 'misspelt value' ? 'fuond' : 'found'}">>`,
    ...(kind === 'choice' ? ['Giver: Who gets the credit?', ...sides] : thanks).map((line) => `    ${line}`),
    `-> Nice hat <<if $q${id} == "done">>`,
    `    <<set $rude${id} = true>>`,
    back,
    '-> Who are you?',
    `    Giver: Not a hatter. <<if $rude${id}>>`,
    back,
    `-> Goodbye${fault === 'closed exit' ? ` <<if not $rude${id}>>` : ''}`,
    '===',
  ];
}

function placeOf({ id, kind, price }, fault) {
  const found = fault === 'deleted set' ? [] : [`<<set $q${id} = "found">>`];
  const indent = (lines) => lines.map((line) => `    ${line}`);
  const cost = fault === 'price too high' ? 9000 : price;
  const bodies = {
    toll: [
      `Guard: It costs ${cost}.`,
      `-> Pay <<if $gold >= ${cost}>>`,
      ...indent([`<<set $gold -= ${cost}>>`, 'Guard: Go through.', ...found]),
      '-> Walk away',
    ],
    key: [
      'A door, and a chest behind it.',
      `-> Unlock the door <<if $key${id} and not $door${id}>>`,
      ...indent([
        `<<set $door${id} = true>>`,
        ...(fault === 'spent key' ? [`<<set $key${id} = false>>`] : []),
        'It opens.',
      ]),
      `-> Unlock the chest <<if $key${id} and $door${id}>>`,
      ...indent(['The chest opens.', ...found]),
      '-> Walk away',
    ],
    dice: ['<<if dice(6) > 4>>', 'You spot it.', ...found, '<<else>>', 'You see nothing.', '<<endif>>'],
  };
  const body = bodies[kind] ?? ['There it is.', ...found];
  return [
    `title: Place${id}`,
    '---',
    `<<if $q${id} == "open">>`,
    ...body,
    '<<else>>',
    'Nothing here.',
    '<<endif>>',
    '===',
  ];
}

/** The whole game as one conversation, in which every place leads back to a map. */
function withMap(files) {
  const titles = Object.values(files).flatMap((text) => text.match(/(?<=^title: ).*/gm));
  const map = [
    'title: Map',
    '---',
    'Where to?',
    ...titles.map((title) => `-> ${title}\n    <<jump ${title}>>`),
    '-> Quit',
    '===',
  ];
  const joined = Object.entries(files).map(([name, text]) => [name, text.replaceAll('\n===', '\n<<jump Map>>\n===')]);
  return { ...Object.fromEntries(joined), 'map.yarn': map.join('\n'), 'host.json': '{ "host": { "starts": "Map" } }' };
}

/** Returns its files, and the id of the quest that has the fault. */
export function rpg({ quests: count = 200, topics = 5, seed = 1, fault, hasMap } = {}) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 8 * count });
  const roll = (sides) => numbers.pop() % Math.max(1, sides);
  const quests = planQuests(count, roll);
  const kind = { 'price too high': 'toll', 'spent key': 'key' }[fault];
  const candidates = quests.filter((quest) => !kind || quest.kind === kind);
  const faulty = candidates[roll(candidates.length)].id;

  const declarations = quests.flatMap(({ id, kind }) => [
    `$q${id} = "none"`,
    `$rude${id} = false`,
    ...(kind === 'key' ? [`$key${id} = false`, `$door${id} = false`] : []),
    ...(kind === 'choice' ? [`$side${id} = "none"`] : []),
  ]);
  const shown = quests.filter(({ kind }) => kind === 'choice').map(({ id }) => `{$side${id}}`);
  const start = ['$gold = 0', ...declarations].map((declaration) => `<<declare ${declaration}>>`);
  // The files come in another order than the quests can be played in.
  const files = quests
    .map((quest) => {
      const own = quest.id === faulty ? fault : undefined;
      return [
        `quest${quest.id}.yarn`,
        [...giverOf(quest, topics, own), ...placeOf(quest, own), ''].join('\n'),
        roll(1e6),
      ];
    })
    .sort((a, b) => a[2] - b[2]);
  const journal = ['title: Journal', '---', ...start, `You have {$gold} gold. ${shown.join(' ')}`, '===', ''].join(
    '\n',
  );
  const all = { 'journal.yarn': journal, ...Object.fromEntries(files) };
  return { files: hasMap ? withMap(all) : all, faulty };
}
