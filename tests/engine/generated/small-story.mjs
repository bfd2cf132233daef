// Stories with few enough states to search by brute force, and with faults and traps wherever they happen to fall.
import { Tape, tapes } from './story.mjs';

/** The values that the game may give. */
export const host = { variables: { mood: [1, 2] }, functions: { offer: [true, false] }, actions: { toss: [0, 1] } };

const declarations = {
  // Nothing reads `tally` but a line's text, and `steps` grows without end.
  variables: { flag: false, coins: 1, steps: 0, tally: 0, mood: 0 },
  actions: { poke: {}, toss: {}, note: { changesGame: false } },
  host,
};
const conditions = ['$flag', 'not $flag', '$coins > 0', '$coins == 2', '$steps < 2', '1 <= $steps'];
const assignments = ['$flag = true', '$flag = not $flag', '$coins = ($coins + 1) % 3', '$steps += 1', '$tally += 1'];

class Writer {
  constructor(tape) {
    this.tape = tape;
    this.hasMood = tape.oneIn(4);
    this.plans = tape.times(1, 3, (index) => ({ key: `c${index}`, ids: tape.times(2, 5, (at) => `c${index}e${at}`) }));
  }

  condition(chancy) {
    const { key, ids } = this.tape.pick(this.plans);
    const moods = this.hasMood ? ['$mood == 1', '$mood > 0'] : [];
    return this.tape.pick([
      ...conditions,
      ...moods,
      chancy,
      `visited('${key}')`,
      `visited_count('${key}', '${ids[1]}') < 2`,
    ]);
  }

  effect(mayFail) {
    const { tape } = this;
    const plain = [...assignments, '$coins = dice(3) - 1'].map((set) => ({ set }));
    const actions = [{ action: 'poke' }, { action: { name: 'toss', result: '$coins' } }];
    return tape.pick([...plain, ...actions, ...(mayFail ? [{ set: '$tally = 6 / $coins' }] : [])]);
  }

  gate(chancy) {
    return { if: this.tape.maybe(3, () => this.condition(chancy)), once: this.tape.maybe(6, () => true) };
  }

  /** Links lead only to later conversations, so that calls never pile up. */
  way(ids, plans) {
    const { tape } = this;
    const followup = tape.oneIn(6) ? undefined : tape.pick(ids);
    const links = [{ end: true }, ...plans.flatMap(({ key }) => [{ call: key }, { call: key }, { jump: key }])];
    return { followup, ...tape.maybe(6, () => tape.pick(links)) };
  }

  choice(id, ids, plans) {
    const { tape } = this;
    const response = (index) => [
      `${id}r${index}`,
      {
        text: `${id}r${index}`,
        ...this.gate('offer()'),
        locked: tape.maybe(3, () => true),
        ...tape.maybe(2, () => this.effect(true)),
        ...this.way(ids, plans),
      },
    ];
    const character = Object.fromEntries(tape.times(1, 3, response));
    return { character, ...tape.maybe(5, () => ({ timeout: 5, default: tape.maybe(2, () => `${id}r0`) })) };
  }

  /** Members of a random group have no conditions, so that dice can stand in for it. */
  group(id, ids) {
    const { tape } = this;
    const pick = tape.pick(['first', 'specific', 'least-recent', 'random']);
    const member = (index) => [
      `${id}m${index}`,
      {
        npc: `${id}m${index}`,
        ...(pick === 'random' ? {} : this.gate('$flag')),
        ...this.effect(),
        followup: tape.pick(ids),
      },
    ];
    return { pick, from: Object.fromEntries(tape.times(2, 3, member)) };
  }

  /** Only something that has been shown leads backwards, so no story loops in silence. */
  element(plan, id) {
    const { tape } = this;
    const ahead = plan.ids.slice(plan.ids.indexOf(id) + 1);
    const plans = this.plans.slice(this.plans.indexOf(plan) + 1);
    const kind = tape.pick(['choice', 'choice', 'choice', 'line', 'group', 'branch']);
    const gate = tape.maybe(3, () => this.gate('dice(2) == 1'));
    if (kind === 'group') return { ...gate, action: `note ${id}`, ...this.group(id, plan.ids), followup: ahead[0] };
    if (kind === 'branch') {
      const branch = [
        { if: this.condition('dice(2) == 1'), ...(ahead.length > 0 ? { followup: tape.pick(ahead) } : { end: true }) },
      ];
      return { ...gate, action: `note ${id}`, branch, followup: ahead[0] };
    }
    return {
      npc: id + tape.pick(['', '', '', ' {$tally}', ' {dice(20)}', '', '', '[action note {6 / $coins}/]']),
      ...gate,
      ...tape.maybe(4, () => this.effect()),
      onDismiss: tape.maybe(6, () => this.effect(true)),
      ...(kind === 'choice' && this.choice(id, plan.ids, plans)),
      ...this.way(gate ? ahead : plan.ids, plans),
    };
  }

  story() {
    const conversations = this.plans.map((plan) => [
      plan.key,
      Object.fromEntries(plan.ids.map((id) => [id, this.element(plan, id)])),
    ]);
    return JSON.parse(JSON.stringify(Object.fromEntries(conversations)));
  }
}

/** `{ KEY: { ID: element } }`. Every id is unique, and begins its node's text or is noted by its action. */
export const smallStories = tapes(500).map((numbers) => new Writer(new Tape(numbers)).story());

/** The last of three conversations is for NPCs: a bark, or a talk between two, which may play only once. */
export function ambientOf(story) {
  if (!story.c2) return null;
  const [first, second] = Object.keys(story.c2).map((id) => JSON.stringify(story.c2[id]).length);
  const gate = [{}, { once: true }, { if: '$flag' }][second % 3];
  if (first % 3 === 0) return { key: 'talk about c2', keys: { talks: { c2: { between: ['ada', 'bo'], ...gate } } } };
  return first % 3 === 1
    ? { key: 'ada barks on idle', keys: { npcs: { ada: { barks: { idle: { conversation: 'c2', ...gate } } } } } }
    : null;
}

/** The conversations and elements that a conversation leads to, whatever the conditions come to. */
function leadsTo(story, key) {
  const elements = Object.assign({}, ...Object.values(story));
  const found = new Set([key]);
  function follow(node) {
    const { followup, call, jump, end, branch = [], character = {}, from = {} } = node;
    const isConditional = node.text === undefined && (node.if || node.once);
    const goesOn = !(jump || end) || isConditional;
    for (const next of [goesOn && followup, call, jump].filter(Boolean)) found.add(next);
    for (const part of [...branch, ...Object.values(character), ...Object.values(from)]) follow(part);
  }
  for (const id of found) id in story ? found.add(`${id}e0`) : follow(elements[id]);
  return found;
}

/** What the game starts. It does not start a conversation that is only ever called. */
export function startsOf(story) {
  const has = (link, key) => JSON.stringify(story).includes(`"${link}":"${key}"`);
  const ambient = ambientOf(story);
  const own = Object.keys(story).filter((key) => !(ambient && key === 'c2') && (!has('call', key) || has('jump', key)));
  // But it starts one whose every call is cut off.
  const isLedTo = (key, starts) => starts.some((start) => leadsTo(story, start).has(key));
  for (const key of Object.keys(story)) {
    if (!own.includes(key) && !(ambient && key === 'c2') && !isLedTo(key, own)) own.push(key);
  }
  return ambient ? [...own, ambient.key] : own;
}

/** Each element has a line of its file to itself, the first on line 2. */
export function filesOfSmall(story, ambient = ambientOf(story)) {
  const files = Object.entries(story).map(([key, elements]) => {
    const lines = Object.entries(elements).map(([id, element]) => `"${id}": ${JSON.stringify(element)}`);
    return [`${key}.json`, `{ "start": "${key}e0", "elements": {\n${lines.join(',\n')}} }`];
  });
  return { 'world.json': JSON.stringify({ ...declarations, ...ambient?.keys }), ...Object.fromEntries(files) };
}

/** `FILE:LINE` of an element, or of a member of its group. */
export function placeOf(id) {
  const [, key, index] = id.match(/^(c\d)e(\d)/);
  return `${key}.json:${Number(index) + 2}`;
}
