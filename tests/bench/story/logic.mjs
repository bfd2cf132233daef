// The generated story with logic on top. Each line shows a variable, each response sets one, and all responses but the
// first have a condition. Expressions are written so that ink reads them too, once the `$` is taken off.
import { seededRandom } from '../random.mjs';
import { generateStory } from './generate.mjs';

const counters = Array.from({ length: 100 }, (_, index) => `count${index}`);
const flags = Array.from({ length: 100 }, (_, index) => `flag${index}`);
export const variables = Object.fromEntries([
  ...counters.map((name, index) => [name, index % 10]),
  ...flags.map((name, index) => [name, index % 2 === 0]),
]);

/** Adds `shown` to each element, and `condition` and `effect` to its responses: each as `code` and as a function. */
export function generateLogicStory(size, seed = 3) {
  const below = seededRandom(seed);
  const pick = (names) => names[below(names.length)];

  function condition() {
    const [counter, flag, least] = [pick(counters), pick(flags), below(8)];
    if (below(2) === 0) return { code: `$${counter} >= ${least}`, holds: (state) => state[counter] >= least };
    return { code: `$${flag} or $${counter} < ${least}`, holds: (state) => state[flag] || state[counter] < least };
  }

  function effect() {
    const [counter, flag, step] = [pick(counters), pick(flags), 1 + below(9)];
    if (below(2) === 0) return { code: `$${flag} = not $${flag}`, change: (state) => ({ [flag]: !state[flag] }) };
    return {
      code: `$${counter} = ($${counter} + ${step}) % 10`,
      change: (state) => ({ [counter]: (state[counter] + step) % 10 }),
    };
  }

  return generateStory(size).map(({ line, responses }) => {
    const shown = pick(counters);
    return {
      line: `${line} I make it {$${shown}}.`,
      shown,
      responses: responses.map((response, place) => ({
        ...response,
        condition: place === 0 ? undefined : condition(),
        effect: effect(),
      })),
    };
  });
}
