import fc from 'fast-check';

/** Decisions read off a list of numbers. Zero always gives the plainest, so a shrunk list is a simple story. */
export class Tape {
  #numbers;
  #read = 0;
  constructor(numbers) {
    this.#numbers = numbers;
  }
  below(count) {
    return (this.#numbers[this.#read++] ?? 0) % count;
  }
  oneIn(count) {
    return this.below(count) === count - 1;
  }
  pick(items) {
    return items[this.below(items.length)];
  }
  /** `make()` one time in `count`. Otherwise undefined, which JSON leaves out. */
  maybe(count, make) {
    return this.oneIn(count) ? make() : undefined;
  }
  times(least, most, make) {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, index) => make(index));
  }
}

export const tapes = (length) =>
  fc.array(fc.noBias(fc.nat(5039)), { maxLength: 2 * length, minLength: 0, size: 'max' });

const declarations = {
  variables: { gold: 3, score: 0, met: false, title: 'Wren' },
  actions: { give: {}, roll: {}, slow: {}, wink: { changesGame: false } },
  characters: { ada: { name: 'Ada', faces: { calm: 'a.png', glad: 'b.png' } }, bo: { name: 'Bo of {$title}' } },
  backgrounds: { pond: 'pond.png', mill: 'mill.png' },
  music: { reel: 'reel.ogg' },
};

const conditions = ['$gold > 3', 'not $met', 'dice(2) == 1', 'random() < 0.7 or $met', 'twice($score) % 4 == 0'];
const assignments = ['$gold += 1', '$met = not $met', '$score = dice(6)', `$title = 'Sir "' + string($gold) + '" é👩'`];
const inserts = ['', ' {$gold}', ' {dice(20)}', ' [b]{$title}[/b]', ' {random_range(1, 99)} {$met}', ' {$score}'];
const directions = [{ background: 'pond' }, { background: 'mill', fade: 'in' }, { music: 'reel' }, { leave: 'ada' }];

/** Only a response leads backwards, so no story loops without the player. */
class Writer {
  #serial = 0;

  constructor(tape) {
    this.tape = tape;
    // Conversations share ids, so that a save which mixed two up would be caught out.
    this.plans = tape.times(2, 4, (index) => ({ key: `talk_${index}`, ids: tape.times(5, 8, (at) => `e${at}`) }));
  }

  text(kind) {
    return `${kind} #${++this.#serial}${this.tape.pick(inserts)}`;
  }

  condition() {
    const { key } = this.tape.pick(this.plans);
    return this.tape.pick([...conditions, `visited('${key}')`, `visited_count('${key}', 'e1') < 2`]);
  }

  action() {
    const label = `a${++this.#serial}`;
    return this.tape.pick([
      `wink ${label}`,
      `give ${label} {dice(9)}`,
      `slow ${label}`,
      { name: 'roll', args: [label, '{$gold}'], result: '$score' },
      { name: 'slow', args: [label], result: '$score' },
    ]);
  }

  effects() {
    const { tape } = this;
    return {
      action: tape.maybe(4, () => tape.times(1, 3, () => this.action())),
      set: tape.maybe(3, () => tape.pick(assignments)),
      stage: tape.maybe(7, () => tape.pick(directions)),
    };
  }

  link({ ids, plans }, kinds) {
    const { tape } = this;
    const kind = tape.pick(kinds);
    if (kind === 'end' || kind === 'return') return { [kind]: true };
    if (ids.length > 0 && tape.oneIn(3)) return { [kind]: { element: tape.pick(ids) } };
    if (plans.length === 0) return {};
    const plan = tape.pick(plans);
    return { [kind]: tape.pick([plan.key, { conversation: plan.key, element: tape.pick(plan.ids) }]) };
  }

  way(targets) {
    const { tape } = this;
    const followup = tape.oneIn(3) ? tape.pick(targets.ids) : targets.ids[0];
    const kinds = ['call', 'call', 'call', 'call', 'jump', 'jump', 'return', 'end'];
    return { followup, ...tape.maybe(3, () => this.link(targets, kinds)) };
  }

  gate() {
    return { if: this.tape.maybe(4, () => this.condition()), once: this.tape.maybe(6, () => true) };
  }

  line() {
    const { tape } = this;
    const inline = tape.maybe(5, () =>
      tape.times(1, 2, () => ` so[action ${tape.pick(['wink', 'give'])} i${++this.#serial}/]`),
    );
    const [speaker, face] = tape.pick([[], ['ada'], ['ada', 'glad'], ['bo']]);
    return { npc: `${this.text('Line')}${inline?.join('') ?? ''}.`, speaker, face };
  }

  response(plan) {
    const locked = this.tape.pick([undefined, true, 'Needs {dice(9)} more']);
    const targets = { ids: plan.ids, plans: this.plans };
    return { text: this.text('Say'), ...this.gate(), locked, ...this.effects(), ...this.way(targets) };
  }

  arm(ahead) {
    const way = this.tape.oneIn(3) ? this.link(ahead, ['jump', 'end']) : { followup: this.tape.pick(ahead.ids) };
    return { if: this.condition(), ...way };
  }

  group(id) {
    const { tape } = this;
    const candidate = (index) => [
      `${id}-${index}`,
      { ...this.line(), ...this.gate(), ...this.effects(), priority: tape.maybe(8, () => 1) },
    ];
    return {
      pick: tape.pick(['first', 'specific', 'least-recent', 'random']),
      from: Object.fromEntries(tape.times(2, 4, candidate)),
    };
  }

  element(plan, id) {
    const { tape } = this;
    const after = (list, item) => list.slice(list.indexOf(item) + 1);
    const ahead = { ids: after(plan.ids, id), plans: after(this.plans, plan) };
    const kind = tape.pick(['line', 'choice', 'choice', 'group', 'branch']);
    const responses = () => Object.fromEntries(tape.times(1, 3, (index) => [`r${index}`, this.response(plan)]));
    return {
      ...(plan.ids.indexOf(id) % 2 === 0 || !tape.oneIn(5) ? this.line() : {}),
      ...this.gate(),
      else: tape.maybe(4, () => tape.pick(ahead.ids)),
      ...this.effects(),
      onDismiss: tape.maybe(4, () => this.effects()),
      character: kind === 'choice' ? responses() : undefined,
      branch: kind === 'branch' ? tape.times(1, 2, () => this.arm(ahead)) : undefined,
      ...(kind === 'group' ? this.group(id) : {}),
      ...this.way(ahead),
    };
  }

  story() {
    const story = { 'world.json': { ...declarations, conversations: {} } };
    for (const plan of this.plans) {
      const elements = Object.fromEntries(plan.ids.map((id) => [id, this.element(plan, id)]));
      const pattern = { start: plan.ids[0], elements };
      if (this.tape.oneIn(3)) story['world.json'].conversations[plan.key] = pattern;
      else story[`${plan.key}.json`] = pattern;
    }
    return JSON.parse(JSON.stringify(story));
  }
}

/**
 * Valid speech stories that use every construct, as parsed JSON by file name. Each line and response has a `#number` of
 * its own, and each action a label. The game must define `twice(number)`, and answer `roll` and `slow` with a number.
 */
export const stories = tapes(2000).map((numbers) => new Writer(new Tape(numbers)).story());

export const filesOf = (story) =>
  Object.fromEntries(Object.entries(story).map(([name, content]) => [name, JSON.stringify(content)]));
