// A second opinion on the playtester that shares none of its code: it searches a small story through the player's own
// engine, by saving and restoring.
import { createEngine } from 'palaver';
import { ambientOf, filesOfSmall, host, placeOf, startsOf } from './small-story.mjs';

/** Hands chance to the game's function `roll`, whose every outcome can be tried. */
function withoutChance(story) {
  return JSON.parse(JSON.stringify(story).replaceAll('dice(20)', '20').replaceAll('dice(', 'roll('), (_, value) => {
    if (value?.pick !== 'random') return value;
    for (const member of Object.values(value.from).slice(0, -1)) member.if = 'roll(2) == 1';
    return { ...value, pick: 'first' };
  });
}

/** Returns what tells two moments of a story apart, from a save and the responses on offer. */
export function keyMaker(story) {
  const source = JSON.stringify(story);
  const elements = Object.values(story).flatMap(Object.entries);
  const nodes = elements.flatMap(([id, element]) => [
    [id, element],
    ...Object.entries({ ...element.character, ...element.from }),
  ]);
  if (JSON.stringify(ambientOf(story)).includes('once')) nodes.push(['start', { once: true }]);
  const caps = [
    ...nodes.filter(([, { once }]) => once).map(([id]) => [id, 1]),
    ...Array.from(source.matchAll(/visited\('(\w+)'/g), ([, key]) => [key, 1]),
    ...Array.from(source.matchAll(/visited_count\('\w+', '(\w+)'/g), ([, id]) => [id, 2]),
  ];
  const rotas = elements.filter(([, { pick }]) => pick === 'specific' || pick === 'least-recent');

  return (saved, choices) => {
    const { variables, marks = [], position, left = {} } = JSON.parse(saved);
    const whereIs = ({ conversation, at, callers }) => [conversation, at, callers.map((path) => path.slice(0, -1))];
    const counts = {};
    const recencies = {};
    let id;
    // A conversation's key may head several runs of marks.
    for (const item of marks.flat(2)) {
      if (typeof item === 'string') {
        id = item;
        counts[id] ??= id in story ? 0 : 1;
      } else if (typeof item === 'number') counts[id] = item;
      else recencies[id] = item.recency;
    }
    const recency = (id) => recencies[id] ?? 0;
    const { flag = false, coins = 1, steps = 0, mood = 0 } = variables ?? {};
    return JSON.stringify([
      [flag, coins, Math.min(steps, 2), position ? mood : 0],
      caps.map(([id, cap]) => Math.min(counts[id] ?? 0, cap)),
      rotas.map(([, { from }]) =>
        Object.keys(from)
          .filter(recency)
          .sort((a, b) => recency(a) - recency(b)),
      ),
      Object.values(left)
        .map((text) => JSON.stringify(whereIs(JSON.parse(text).position)))
        .sort(),
      position && [whereIs(position), choices.map(({ id, enabled }) => [id, enabled])],
    ]);
  };
}

/** Every state, each with its `edges`, or null if there are more than `most`. */
async function explore(story, most) {
  const engine = await createEngine({ seed: 1 });
  const keyOf = keyMaker(story);
  const moods = JSON.stringify(story).includes('$mood') ? [0, ...host.variables.mood] : [0];
  const responses = Object.values(story).flatMap((elements) =>
    Object.values(elements).flatMap(({ character = {} }) => Object.entries(character)),
  );
  const conditional = new Set(responses.filter(([, response]) => response.if).map(([id]) => id));
  const reached = new Set();
  let luck;
  let now;
  let offersToRepeat = [];
  function anyOf(values) {
    now.counts.push(values.length);
    return values[luck[now.counts.length - 1] ?? 0];
  }
  const gameActs = () => engine.set('mood', anyOf(moods));
  engine.defineFunction('roll', (sides) => anyOf([1, 2, 3].slice(0, sides)));
  // A restore asks again what the line's responses asked.
  engine.defineFunction(
    'offer',
    () => offersToRepeat.shift() ?? now.offers[now.offers.push(anyOf(host.functions.offer)) - 1],
  );
  engine.defineAction('poke', gameActs);
  engine.defineAction('toss', () => gameActs() ?? anyOf(host.actions.toss));
  engine.defineAction('note', (id) => void reached.add(id));
  engine.on('line', ({ id }) => {
    reached.add(id);
    now.id = id;
  });
  engine.on('choices', (choices) => {
    for (const { id } of choices.filter(({ enabled }) => enabled)) reached.add(id);
    now.choices = choices;
  });
  engine.on('error', (fault) => {
    now.fault = `${fault.code} ${fault.file}:${fault.line}`;
  });
  engine.load(filesOfSmall(withoutChance(story), ambientOf(story)));

  function movesHere() {
    const start = (key) => ({ start: key, cost: 1, make: () => gameActs() ?? engine.start(key) });
    if (!engine.waiting) return startsOf(story).map(start);
    // The game has its turn between the lines of NPCs, who are simply cut off.
    if (JSON.parse(engine.save()).position.conversation === ambientOf(story)?.key) {
      return [
        { cost: 0, isTurn: true, make: () => gameActs() ?? engine.advance() },
        { cost: 2, make: () => engine.stop() },
      ];
    }
    // A pick whose response has a condition asks once more what the menu asked.
    const turns = now.choices.flatMap(({ enabled, id }, index) =>
      enabled ? [{ cost: 1, isRetested: conditional.has(id), make: () => engine.choose(index) }] : [],
    );
    if (engine.waiting === 'advance') turns.push({ cost: 0, make: () => engine.advance() });
    if (engine.timeLimit) turns.push({ cost: 1, make: () => engine.timeOut() });
    return [...turns.map((move) => ({ ...move, isTurn: true })), { cost: 2, make: () => engine.leave() }];
  }
  const states = new Map();
  function stateHere() {
    const saved = engine.save();
    // NPCs take a response without its showing.
    for (const [id] of responses) if (saved.includes(`"${id}"`) && ambientOf(story)) reached.add(id);
    const key = keyOf(saved, now.choices);
    if (!states.has(key))
      states.set(key, { ...now, key, saved, isOver: !engine.waiting, moves: movesHere(), edges: [] });
    return states.get(key);
  }
  function forget() {
    now = { counts: [], offers: [], choices: [] };
  }

  forget();
  stateHere();
  for (const state of states.values()) {
    if (states.size > most) break;
    for (const move of state.moves) {
      const lucks = [[]];
      for (luck of lucks) {
        offersToRepeat = [...state.offers];
        engine.restore(state.saved);
        forget();
        offersToRepeat = move.isRetested ? [...state.offers] : [];
        move.make();
        offersToRepeat = [];

        state.edges.push({ ...move, from: state, fault: now.fault, to: stateHere() });
        for (let at = luck.length; at < now.counts.length; at++) {
          const before = Array.from({ length: at }, (_, index) => luck[index] ?? 0);
          for (let outcome = 1; outcome < now.counts[at]; outcome++) lucks.push([...before, outcome]);
        }
      }
    }
  }
  engine.dispose();
  return states.size > most ? null : { states: [...states.values()], reached };
}

/**
 * What the playtester ought to find. `faults` and `traps` map each place to the least cost of getting there, `endless`
 * has the conversations with no ending, and `stuck` the keys of the states from which there is none.
 */
export async function bruteForce(story, mostStates) {
  const explored = await explore(story, mostStates);
  if (!explored) return null;
  const { states, reached } = explored;
  const edges = states.flatMap((state) => state.edges);
  const costs = new Map([[states[0], 0]]);
  const canEnd = new Set(states.filter(({ isOver }) => isOver));
  const costThrough = ({ from, cost }) => (costs.get(from) ?? Infinity) + cost;
  function lower(map, key, cost) {
    const isLower = cost < (map.get(key) ?? Infinity);
    if (isLower) map.set(key, cost);
    return isLower;
  }
  while (edges.filter((edge) => lower(costs, edge.to, costThrough(edge))).length > 0);
  for (let before = 0; before < canEnd.size; ) {
    before = canEnd.size;
    for (const { from, to, isTurn } of edges) if (isTurn && canEnd.has(to)) canEnd.add(from);
  }

  const faults = new Map();
  const traps = new Map();
  const endless = new Set(startsOf(story));
  for (const { start, to } of edges) if (canEnd.has(to)) endless.delete(start);
  for (const edge of edges) {
    if (edge.fault) lower(faults, edge.fault, costThrough(edge));
    const isEntrance = canEnd.has(edge.from) && !canEnd.has(edge.to);
    if (isEntrance && !endless.has(edge.start)) lower(traps, `trap ${placeOf(edge.to.id)}`, costThrough(edge));
  }
  const stuck = new Set(states.filter((state) => !canEnd.has(state)).map(({ key }) => key));
  return { faults, traps, endless, stuck, reached };
}
