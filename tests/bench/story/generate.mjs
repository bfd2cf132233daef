import { seededRandom } from '../random.mjs';

export const responsesPerElement = 3;

// Nothing here is syntax in any of the formats, so the writers need no escapes.
const plainWords = `a the of to in my your our that this and but if when before after never always only still I you we
  they it is was has had will could must not no some every road river mill bridge lantern harvest winter miller stranger
  captain coin letter cellar orchard promise debt storm market well north old quiet broken honest late cold strange
  bring keep owe find remember follow carry trust sell heard saw lost waited tomorrow yesterday somewhere nobody
  blacksmith neighbour`.split(/\s+/);
const nonAsciiWords = ['don’t', 'it’s', 'I’ll', 'won’t', 'café', 'Zoë', 'René', 'Señora', 'naïve', '“friend”'];
const endings = ['.', '.', '.', '.', '?', '?', '!'];

function sentence(below, mostWords) {
  const pick = (list) => list[below(list.length)];
  const length = 2 + below(mostWords - 1);
  const words = Array.from({ length }, (_, index) => {
    const word = pick(below(25) === 0 ? nonAsciiWords : plainWords);
    return index < length - 1 && below(12) === 0 ? `${word},` : word;
  });
  const text = words.join(' ');
  return text[0].toUpperCase() + text.slice(1) + pick(endings);
}

/**
 * A story in no format: `[{ line, responses: [{ text, followup }] }]`, where a followup is an index and 0 starts.
 * It never ends, and each element's first response leads to the next element, so a walk can reach all of it.
 */
export function generateStory(size, seed = 1) {
  const below = seededRandom(seed);
  return Array.from({ length: size }, (_, index) => ({
    line: Array.from({ length: 1 + below(3) }, () => sentence(below, 16)).join(' '),
    responses: Array.from({ length: responsesPerElement }, (_, place) => ({
      text: sentence(below, 11),
      followup: place === 0 ? (index + 1) % size : below(size),
    })),
  }));
}

/** The index of the response to pick on each turn of a random walk. */
export function generateChoices(turns, seed = 2) {
  const below = seededRandom(seed);
  return Uint8Array.from({ length: turns }, () => below(responsesPerElement));
}
