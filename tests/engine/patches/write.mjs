// Writes a generated story in its format. Each gift and wait names its part, so that a game can keep a ledger.
import { partsOf } from './story.mjs';

const actionOf = (part) => `${part.verb ?? (part.kind === 'gift' ? 'give' : 'slow')} ${part.name} ${part.serial}`;
const speakerOf = (story, part) => story.cast[part.speaker === 'Ida' ? 0 : 1];
const declarationsOf = (story) => ({
  variables: Object.fromEntries([
    ['always', true],
    ...partsOf(story).flatMap(({ part }) => {
      if (part.kind === 'fee') return [[part.name, 0]];
      return part.kind === 'once' && story.format === 'screenplay' ? [[`had${part.flag ?? part.serial}`, false]] : [];
    }),
  ]),
  renamed: story.renamed,
});

function yarn(story, isTagged) {
  const called = [];
  const tag = (part) => (isTagged ? ` #line:t${part.serial}` : '');
  const indented = (list) => list.flatMap(write).map((line) => `    ${line}`);
  function write(part) {
    switch (part.kind) {
      case 'line':
        return [`${speakerOf(story, part)}: ${part.text}${tag(part)}`];
      case 'fee':
        return [`<<set $${part.name} += 1>>`];
      case 'once':
        return ['<<once>>', ...indented(part.body), '<<endonce>>'];
      case 'if':
        return ['<<if $always>>', ...indented(part.body), '<<endif>>'];
      case 'call':
        called.push(part);
        return [`<<detour aside${part.serial}>>`];
      case 'menu':
        return [
          `${story.cast[0]}: ${part.text}${tag(part)}`,
          ...part.options.flatMap((option) => [
            `-> ${option.text}${option.once ? ' <<once>>' : ''}${tag(option)}`,
            ...indented(option.body),
          ]),
          '',
        ];
      default:
        return [`<<${actionOf(part)}>>`];
    }
  }
  const node = (title, lines) => `title: ${title}\n---\n${lines.join('\n')}\n===\n`;
  const nodes = story.scenes.map(({ key, body }, at) =>
    node(key, [...body.flatMap(write), ...(story.scenes[at + 1] ? [`<<jump ${story.scenes[at + 1].key}>>`] : [])]),
  );
  for (const part of called) nodes.push(node(`aside${part.serial}`, part.body.flatMap(write)));
  return { 'story.yarn': nodes.join('') };
}

function screenplay(story, isTagged) {
  const tag = (part) => (isTagged ? ` #line:t${part.serial}` : '');
  function write(part) {
    switch (part.kind) {
      case 'line':
        return [`${speakerOf(story, part)}; - "${part.text}"${tag(part)}`];
      case 'fee':
        return [`$${part.name} += 1`];
      case 'once':
        return [
          `unless $had${part.flag ?? part.serial}`,
          `$had${part.flag ?? part.serial} = true`,
          ...part.body.flatMap(write),
          'end',
        ];
      case 'if':
        return ['if $always', ...part.body.flatMap(write), 'end'];
      case 'menu':
        return [
          `asks "${part.text}", { ${part.options.map(({ text, serial }) => `"${text}" => ${serial}`).join(', ')} }${tag(part)}`,
          ...part.options.flatMap(({ serial, body }, at) => [
            `${at ? 'elsif' : 'if'} ___? == ${serial}`,
            ...body.flatMap(write),
          ]),
          'end',
        ];
      default: {
        const [verb, name, serial] = actionOf(part).split(' ');
        return [`action :${verb}, :${name}, ${serial}`];
      }
    }
  }
  return Object.fromEntries(
    story.scenes.map(({ key, body }, at) => [
      `${key}.talk`,
      [
        `speakers %w(${story.cast.join(' ')})`,
        ...body.flatMap(write),
        story.scenes[at + 1] ? `jump :${story.scenes[at + 1].key}` : '',
      ].join('\n'),
    ]),
  );
}

/** Effects in a row are one element's, as a writer would have them. */
function speech(story) {
  const conversations = {};
  function conversation(key, body, jump) {
    const elements = jump ? { onward: { jump } } : {};
    const keyOf = (part) => part.key ?? `e${part.serial}`;
    function chain(list, after) {
      let followup = after;
      let effects = [];
      const takeEffects = () => {
        const taken = effects.splice(0);
        const set = taken.filter(({ kind }) => kind === 'fee').map(({ name }) => `$${name} += 1`);
        return { set, action: taken.filter(({ kind }) => kind !== 'fee').map(actionOf) };
      };
      const add = (part, element) => {
        elements[keyOf(part)] = { ...element, followup: element.followup ?? followup };
        followup = keyOf(part);
      };
      const flush = () => effects.length > 0 && add(effects[0], takeEffects());
      for (const part of list.toReversed()) {
        if (['gift', 'fee', 'wait'].includes(part.kind)) {
          effects = [part, ...effects];
        } else if (part.kind === 'line') {
          add(part, { speaker: speakerOf(story, part), npc: part.text, onDismiss: takeEffects() });
        } else {
          flush();
          add(part, elementOf(part, followup));
        }
      }
      flush();
      return followup;
    }
    function elementOf(part, followup) {
      if (part.kind === 'call') {
        conversation(`aside${part.serial}`, part.body);
        return { call: `aside${part.serial}` };
      }
      if (part.kind === 'menu') {
        const responses = part.options.map((option) => [
          keyOf(option),
          { text: option.text, once: option.once, followup: chain(option.body, followup) },
        ]);
        return { npc: part.text, character: Object.fromEntries(responses) };
      }
      return {
        ...(part.kind === 'once' ? { once: true } : { if: '$always' }),
        followup: chain(part.body, followup),
        else: followup,
      };
    }
    elements.end = {};
    conversations[key] = {
      start: chain(body, jump ? 'onward' : 'end'),
      elements: Object.fromEntries(Object.entries(elements).reverse()),
    };
  }
  for (const [at, { key, body }] of story.scenes.entries()) conversation(key, body, story.scenes[at + 1]?.key);
  return { 'story.json': JSON.stringify({ conversations }, null, 1) };
}

function act({ scenes: [{ key, body }] }) {
  const entries = body.map((part) => {
    if (part.kind === 'close') return { text: part.text, action: 'close_dialog' };
    return part.kind === 'line' ? { text: part.text } : { action: actionOf(part) };
  });
  return {
    [`${key}.json`]: JSON.stringify([...entries, { text: 'That is all there is.', next_act: 'after' }], null, 1),
    'after.json': '[{ "text": "Good day." }]',
  };
}

/** A scene has no actions but those in its lines. */
function scene({ scenes: [{ key, body }] }) {
  const nodes = [];
  function chain(list, after) {
    return list.reduceRight((next, part) => {
      const choices = part.options?.map(({ text, body: own }) => ({ label: text, target: chain(own, next) }));
      nodes.unshift([
        part.serial,
        { line: part.kind === 'gift' ? `Here. [action ${actionOf(part)}/]` : part.text, choices, next },
      ]);
      return part.serial;
    }, after);
  }
  chain(body, -1);
  return { [`${key}.scene`]: `{${nodes.map(([number, node]) => `${number}: ${JSON.stringify(node)}`).join(',\n')}}` };
}

const writers = { yarn, screenplay, speech, act, scene };

export const filesOf = (story, isTagged) => ({
  ...writers[story.format](story, isTagged),
  'world.json': JSON.stringify(declarationsOf(story)),
});
