import fc from 'fast-check';
import { Tape, tapes } from './story.mjs';

const patternsOf = (story) =>
  Object.values(story).flatMap((file) => (file.conversations ? Object.values(file.conversations) : [file]));

const shuffled = (object, tape) =>
  Object.fromEntries(
    Object.entries(object)
      .map((entry) => [tape.below(100), entry])
      .sort(([a], [b]) => a - b)
      .map(([, entry]) => entry),
  );

const unlinked = (id) => (key, value) =>
  ((key === 'followup' || key === 'else') && value === id) || value?.element === id ? undefined : value;

/** What writers do between releases. Each returns the story, which it may have changed in place. */
const editors = {
  add(story, tape) {
    const pattern = tape.pick(patternsOf(story));
    const count = Object.keys(pattern.elements).length;
    const added = tape.times(1, 14, (index) => [`new${count + index}`, { npc: `New ${count + index}.` }]);
    pattern.elements = { ...Object.fromEntries(added), ...pattern.elements };
    return story;
  },
  reorder(story, tape) {
    for (const pattern of patternsOf(story)) pattern.elements = shuffled(pattern.elements, tape);
    story['world.json'].variables = shuffled(story['world.json'].variables, tape);
    return shuffled(story, tape);
  },
  reword(story, tape) {
    for (const element of Object.values(tape.pick(patternsOf(story)).elements)) {
      if (element.npc && tape.oneIn(2)) element.npc = element.npc.replace('Line', 'Reworded line');
    }
    return story;
  },
  remove(story, tape) {
    const pattern = tape.pick(patternsOf(story));
    const id = tape.pick(Object.keys(pattern.elements).filter((other) => other !== pattern.start));
    if (id === undefined) return story;
    delete pattern.elements[id];
    return JSON.parse(JSON.stringify(story), unlinked(id));
  },
  rename(story, tape) {
    const name = tape.pick(Object.keys(story).filter((other) => other !== 'world.json'));
    const key = name?.replace('.json', '');
    return key ? JSON.parse(JSON.stringify(story).replaceAll(key, `${key}_final`)) : story;
  },
};

/** Lists of edits of the given kinds. */
export const edits = (...kinds) =>
  fc.array(fc.record({ kind: fc.constantFrom(...kinds), numbers: tapes(30) }), { minLength: 1, maxLength: 5 });

export const edited = (story, list) =>
  list.reduce((draft, { kind, numbers }) => editors[kind](draft, new Tape(numbers)), structuredClone(story));
