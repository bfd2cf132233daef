import { checkAgainst, plain } from './cutscene.mjs';
import { parseOrderedJson } from './ordered-json.mjs';

const toJson = (text) =>
  text.replace(/("(?:[^"\\]|\\.)*")|(\d+)\s*:/g, (_, string, key) => string?.replaceAll('\n', '\\n') ?? `"${key}":`);

function direct(stage, { background, character, side, animation, expression }) {
  if (background) stage.background = background;
  if (!character) return;
  if (expression) stage.faces[character] = expression;
  const place = side ?? stage.sides[character] ?? 'left';
  const stays = ([id, taken]) => id !== character && (animation === 'leave' || taken !== place);
  stage.sides = Object.fromEntries(Object.entries(stage.sides).filter(stays));
  if (animation !== 'leave') stage.sides[character] = place;
}

function* read(text) {
  const nodes = parseOrderedJson(toJson(text));
  let stage;
  for (let id = '-2'; id !== '-1'; ) {
    if (id === '-2') {
      stage = { background: null, sides: {}, faces: {} };
      [id] = nodes.keys();
    }
    const node = Object.fromEntries(nodes.get(id));
    direct(stage, node);
    if (node.line !== undefined) {
      const { background, sides, faces } = stage;
      const face = faces[node.character] ?? null;
      yield { text: plain(node.line), speaker: node.character || null, face, background, sides };
    }
    const choices = node.choices?.map((choice) => plain(choice.get('label'))) ?? [];
    const target = choices.length > 0 ? node.choices[yield { choices, state: id }].get('target') : undefined;
    id = String(target ?? node.next ?? -1);
  }
  yield { end: 'finished' };
}

export const scenes = { folder: 'scenes', files: /\.(scene|json)$/i, check: checkAgainst(read) };
