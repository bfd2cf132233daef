import { responsesPerElement } from './generate.mjs';

export const conversationKey = 'benchmark';

/** Keys are the times at which a writer would have added each element and response, a few seconds apart. */
function timestamp(element, place = 0) {
  return String(1798761600000 + (element * (responsesPerElement + 1) + place) * 3617);
}

export function writeSpeech(story, variables) {
  const elements = story.map(({ line, responses }, index) => {
    const character = responses.map(({ text, followup, condition, effect, once }, place) => [
      timestamp(index, place + 1),
      { text, once, if: condition?.code, set: effect?.code, followup: timestamp(followup) },
    ]);
    return [timestamp(index), { npc: line, character: Object.fromEntries(character) }];
  });
  const pattern = { name: 'Miller', key: conversationKey, start: timestamp(0), elements: Object.fromEntries(elements) };
  return JSON.stringify({ variables, ...pattern }, null, '\t');
}

export const nodeName = (index) => `node${index}`;

export function writeInk(story, variables = {}) {
  const knots = story.map(({ line, responses }, index) => {
    // "+" keeps a response on offer once picked, and the brackets keep it from being echoed as a line.
    const choices = responses.map(({ text, followup, condition, effect }) => {
      const test = condition ? `{${condition.code}} ` : '';
      return `+ ${test}[${text}]${effect ? `\n~ ${effect.code}\n` : ' '}-> ${nodeName(followup)}\n`;
    });
    return `=== ${nodeName(index)} ===\n${line}\n${choices.join('')}`;
  });
  const declarations = Object.entries(variables).map(([name, value]) => `VAR ${name} = ${value}\n`);
  return `${declarations.join('')}-> ${nodeName(0)}\n${knots.join('\n').replaceAll('$', '')}`;
}

export function writeYarn(story) {
  const nodes = story.map(({ line, responses }, index) => {
    const options = responses.map(({ text, followup }) => `-> ${text}\n    <<jump ${nodeName(followup)}>>\n`);
    return `title: ${nodeName(index)}\n---\n${line}\n${options.join('')}===\n`;
  });
  return nodes.join('');
}
