// What writers do between releases. Each edit changes a generated story in place.
import { abilities, isEffect, listsOf, Maker, partsOf, sentence } from './story.mjs';

const pickPart = (story, tape, fits) => tape.pick(partsOf(story).filter(({ part }) => fits(part)));
const hasText = ({ text }) => text !== undefined;
const insertAnywhere = (list, part, tape) => list.splice(tape.below(list.length + 1), 0, part);
const takeOut = ({ list, part }) => list.splice(list.indexOf(part), 1)[0];
/** A list keeps a line, so that no scene is left empty and no block without a tag. */
const isSpare = ({ part, list }) =>
  part.kind !== 'option' && list.some((other) => other !== part && other.kind === 'line');
const pickSpare = (story, tape, fits = () => true) =>
  tape.pick(partsOf(story).filter((found) => isSpare(found) && fits(found.part)));

function changeText(story, tape, change) {
  const found = pickPart(story, tape, hasText);
  if (found) found.part.text = change(found.part.text);
}

export const editors = {
  correct: (story, tape) => changeText(story, tape, (text) => text.replace(/[aeiou](?![^[]*])/, 'y')),
  reword: (story, tape) =>
    changeText(story, tape, (text) =>
      `${tape.pick(['Well,', 'So,', 'Look:'])} ${text.replace(/ \w+\.$/, '!')}`.replace(':', ','),
    ),
  rewrite: (story, tape) => changeText(story, tape, () => sentence(tape)),
  restyle: (story, tape) => changeText(story, tape, (text) => text.replace(/^\w+/, '[b]$&[/b]')),
  insert(story, tape) {
    const maker = new Maker(tape, story.format, story.next);
    const part = tape.oneIn(3) ? maker.part('gift', { name: `new_${tape.below(90)}` }) : maker.line();
    story.next = maker.next;
    insertAnywhere(tape.pick([...listsOf(story)]).list, part, tape);
  },
  /** A line goes anywhere. */
  moveLine(story, tape) {
    const found = pickSpare(story, tape, ({ kind }) => kind === 'line');
    if (found) insertAnywhere(tape.pick([...listsOf(story)]).list, takeOut(found), tape);
  },
  /** Anything changes places with what stands beside it. */
  move(story, tape) {
    const found = pickPart(story, tape, ({ kind }) => kind !== 'option');
    if (found) insertAnywhere(found.list, takeOut(found), tape);
  },
  reorder(story, tape) {
    const { part, list } = pickPart(story, tape, (own) => own.options || isEffect(own)) ?? {};
    if (part?.options) return void part.options.reverse();
    const places = (list ?? []).flatMap((own, at) => (isEffect(own) ? [at] : []));
    const effects = places.map((at) => list[at]).reverse();
    for (const [rank, at] of places.entries()) list[at] = effects[rank];
  },
  wrap(story, tape) {
    const found = abilities[story.format].includes('if') && pickPart(story, tape, ({ kind }) => kind !== 'option');
    if (found)
      found.list.splice(found.list.indexOf(found.part), 1, { kind: 'if', serial: story.next++, body: [found.part] });
  },
  splitScene(story, tape) {
    const at = tape.below(story.scenes.length);
    const { body } = story.scenes[at];
    if (body.length < 2 || story.format === 'act' || story.format === 'scene') return;
    story.scenes.splice(at + 1, 0, {
      key: `sequel${story.next++}`,
      body: body.splice(1 + tape.below(body.length - 1)),
    });
  },
  /** Only Yarn has blocks of its own. Elsewhere the second half would be a new element or a new flag. */
  splitBlock(story, tape) {
    const found =
      story.format === 'yarn' && pickPart(story, tape, ({ kind, body }) => kind === 'once' && body.length > 1);
    if (!found) return;
    const body = found.part.body.splice(1 + tape.below(found.part.body.length - 1));
    found.list.splice(found.list.indexOf(found.part) + 1, 0, { kind: 'once', serial: story.next++, body });
  },
  /** Keys are not tags, so the writer of speech JSON or a scene states the rename. */
  renameScene(story, tape) {
    const scene = tape.pick(story.scenes);
    const key = `${scene.key}_final`;
    if (story.format === 'speech' || story.format === 'scene') story.renamed[scene.key] = key;
    scene.key = key;
  },
  renameVariable(story, tape) {
    const found = pickPart(story, tape, ({ kind }) => kind === 'fee');
    if (!found) return;
    const name = `toll_${story.next++}`;
    story.renamed[`$${found.part.name}`] = `$${name}`;
    found.part.name = name;
  },
  renameAction(story, tape) {
    const found = pickPart(story, tape, ({ kind }) => kind === 'gift' || kind === 'wait');
    if (found) found.part.verb = found.part.kind === 'gift' ? 'hand' : 'slowly';
  },
  remove(story, tape) {
    const found = pickSpare(story, tape);
    if (found) takeOut(found);
  },
  recast(story) {
    story.cast = [`${story.cast[0]}belle`, `Old${story.cast[1]}`];
  },
};

export function edited(story, kinds, tape) {
  const draft = structuredClone(story);
  for (const kind of kinds) editors[kind](draft, tape);
  return draft;
}
