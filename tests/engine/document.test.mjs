import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createWorkbench } from 'palaver/tools';

const workbench = await createWorkbench({ seed: 1 });
const now = 1798761600000;

const inn = `// The inn.
{
\t"key": "inn", "start": "9",
\t"mood": { "kept": [1.50, true] },
\t"elements": {
\t\t"9": { // the way in
\t\t\t"npc": "Café 👩 open?",
\t\t\t"character": {
\t\t\t\t"2": { "text": "Yes", "followup": "1" },
\t\t\t\t"1": { "text": "No" } /* rude */
\t\t\t}
\t\t},
\t\t// Reached from above.
\t\t"1": {
\t\t\t"npc": "Good.",
\t\t\t"followup": 9 // round again
\t\t}
\t}
}
`;

function edited(text, ...edits) {
  const document = workbench.openDocument('inn.json', text);
  const { keys } = document.edit(edits, '', now);
  return { document, keys, text: document.text };
}

test('a one-word edit changes that word alone, whatever the line endings', () => {
  for (const text of [inn, `\uFEFF${inn.replaceAll('\n', '\r\n')}`]) {
    assert.equal(
      edited(text, { do: 'set', path: ['elements', '1', 'npc'], value: 'Fine.' }).text,
      text.replace('Good.', 'Fine.'),
    );
  }
});

test("an addition takes the file's style, and leaves a comment on its line", () => {
  const text = inn.replaceAll('\n', '\r\n');
  assert.equal(
    edited(text, { do: 'set', path: ['elements', '1', 'if'], value: '$a == "b"' }).text,
    text.replace('9 // round again', '9, // round again\r\n\t\t\t"if": "$a == \\"b\\""'),
  );
  assert.equal(
    edited(inn, { do: 'set', path: ['elements', '9', 'character', '1', 'once'], value: true }).text,
    inn.replace('"No" }', '"No", "once": true }'),
  );
});

test('the graph keeps file order, and shows links that lead nowhere', () => {
  const { document } = edited(inn, { do: 'set', path: ['elements', '1', 'followup'], value: 'gone' });
  const { start, elements, links } = document.graph('inn');
  assert.deepEqual(
    [start, ...elements.map(({ id }) => id), ...elements[0].responses.map(({ id }) => id)],
    ['9', '9', '1', '2', '1'],
  );
  assert.deepEqual(
    links.map(({ element, response, toElement }) => [element, response, toElement]),
    [
      ['9', '2', '1'],
      ['1', null, 'gone'],
    ],
  );
  assert.deepEqual(document.locate(9, 12), { conversation: 'inn', element: '9', response: '2' });
  assert.deepEqual(document.search('GOOD'), [{ conversation: 'inn', element: '1', text: 'Good.' }]);
});

test('a conversation can be written from nothing', () => {
  const { document, keys } = edited('', { do: 'addConversation', conversation: 'new', name: 'Ada' });
  const [first] = document.graph('new').elements;
  const more = document.edit(
    [{ do: 'addResponse', conversation: 'new', element: first.path, withFollowup: true }],
    '',
    now,
  );
  assert.deepEqual([...keys, ...more.keys], [now, now + 1, now + 2].map(String));
  assert.equal(document.text, `${JSON.stringify(JSON.parse(document.text), null, 2)}\n`);
  assert.deepEqual(workbench.load({ 'inn.json': document.text }), []);
});

test('removing an element cuts the links to it and keeps the comments', () => {
  const document = workbench.openDocument('inn.json', inn);
  assert.deepEqual(
    document.references('inn', ['1']).map(({ path }) => path.join('.')),
    ['elements.9.character.2.followup'],
  );
  document.edit([{ do: 'removeElements', conversation: 'inn', ids: ['1'] }]);
  assert.match(document.text, /"2": \{ "text": "Yes" \},[\s\S]*\/\/ Reached from above\.\n\t\}/);
  assert.deepEqual(workbench.load({ 'inn.json': document.text }), []);
  assert.equal(edited(inn, { do: 'removeElements', conversation: 'inn', ids: ['9'] }).document.graph('inn').start, '1');
});

test('a hundred pasted elements get keys of their own, and keep their links', () => {
  const elements = Object.fromEntries(
    Array.from({ length: 100 }, (_, i) => [
      now + 2 * i,
      { npc: `${i}`, character: { [now + 2 * i + 1]: { text: 'On', followup: now + ((2 * i + 2) % 200) } } },
    ]),
  );
  const document = workbench.openDocument('a.json', JSON.stringify({ start: now, elements }, null, 2));
  const copied = document.copy('a', Object.keys(elements));
  const { keys } = document.edit([{ do: 'paste', conversation: 'a', copied }], '', now);
  const graph = document.graph('a');
  const all = graph.elements.flatMap(({ id, responses }) => [id, responses[0].id]);
  assert.equal(new Set(all).size, 400);
  assert.deepEqual(
    graph.links.slice(100).map(({ toElement }) => toElement),
    [...keys.slice(1), keys[0]],
  );
});

test('a refused edit changes nothing', () => {
  const document = workbench.openDocument('inn.json', inn);
  const rename = { do: 'set', path: ['name'], value: 'Ada' };
  assert.throws(() => document.edit([rename, { do: 'paste', conversation: 'inn', copied: 'hello' }]), /clipboard/);
  assert.deepEqual([document.text, document.undo().changes, document.outline().fields.name], [inn, [], undefined]);
  assert.throws(() => edited('{ "a": ', rename), /not valid JSON/);
});

test('a duplicate of a conversation has new keys and keeps the order of what it holds', () => {
  const text = `{ "conversations": { "inn": { "odds": { "2": 1, "1": 2 }, "start": "b",
    "elements": { "a": { "npc": "Bye." }, "b": { "npc": "Hi.", "followup": "a" } } } } }`;
  const { document, keys } = edited(text, { do: 'duplicateConversation', conversation: 'inn', as: 'pub' });
  const { start, links } = document.graph('pub');
  assert.deepEqual([start, links.map(({ toElement }) => toElement)], [keys[1], [keys[0]]]);
  assert.equal(document.text.match(/"2": 1,\s+"1": 2/g).length, 2);
  assert.throws(() => document.edit([{ do: 'duplicateConversation', conversation: 'inn', as: 'pub' }]), /needs a key/);
  assert.equal(document.undo() && document.text, text);
});

test("a conversation that is the whole file is duplicated and removed without the file's settings", () => {
  const { document } = edited(
    inn,
    { do: 'duplicateConversation', conversation: 'inn', as: 'pub' },
    { do: 'removeConversation', conversation: 'inn' },
  );
  const { conversations, fields } = document.outline();
  assert.deepEqual([conversations.map(({ key }) => key), Object.keys(fields)], [['pub'], ['mood']]);
  assert.deepEqual(Object.keys(document.graph('pub').fields), ['start']);
  assert.throws(() => document.edit([{ do: 'removeConversation', conversation: 'inn' }]), /no conversation/);
});

test("the outline counts a group's members, as the graph does", () => {
  const text = '{ "elements": { "greet": { "from": { "a": { "npc": "Hi." }, "b": { "from": { "c": {} } } } } } }';
  const document = workbench.openDocument('inn.json', text);
  assert.deepEqual([document.outline().conversations[0].size, document.graph('inn').elements.length], [4, 4]);
});

test('the outline names the reader that a load would pick', () => {
  const formats = ['', inn, '/* act */ []', '{ "1": { "line": "Hi." } }', '{ "1": "note", "variables": {} }'].map(
    (text) => workbench.openDocument('a.json', text).outline().format,
  );
  assert.deepEqual(formats, ['speech', 'speech', 'act', 'scene', 'speech']);
});

const patternOf = (elements) => JSON.stringify({ key: 'a', name: 'Ada', start: 'hi', elements });
const elementsAfter = (elements, ...edits) =>
  JSON.parse(edited(patternOf(elements), ...edits.map((edit) => ({ conversation: 'a', ...edit }))).document.text)
    .elements;

test('the graph has the links and the speakers that the reader finds, and no others', () => {
  const { elements, links } = workbench
    .openDocument(
      'a.json',
      patternOf({
        hi: { npc: 'Hi', speaker: 'bo', character: { no: { text: 'No', else: 'hi', jump: 'far' } } },
        fork: { branch: [{ if: '$x', followup: 'gone' }], onDismiss: { followup: 'hi', nextStart: 'hi' } },
        any: { from: { one: { npc: 'One', if: '$y' }, two: { npc: 'Two' } }, followup: 'hi' },
      }),
    )
    .graph('a');
  assert.deepEqual(
    elements.map(({ speaker }) => speaker),
    ['bo', 'Ada', 'Ada', 'Ada', 'Ada'],
  );
  assert.deepEqual(
    links.map(({ element, kind, target, isMissing, condition }) => [element, kind, target, isMissing, condition]),
    [
      ['hi', 'jump', null, false, null],
      ['fork', 'branch', 'gone', true, '$x'],
      ['fork', 'nextStart', 'hi', false, null],
      ['any', 'followup', 'hi', false, null],
      ['any', 'group', 'one', false, '$y'],
      ['any', 'group', 'two', false, null],
    ],
  );
});

test('a blank element goes with its last link, and one with words or another link stays', () => {
  const unlink = { do: 'unlink', path: ['elements', 'hi', 'followup'] };
  const hi = { npc: 'Hi', followup: 'next' };
  assert.deepEqual(elementsAfter({ hi, next: { npc: '', position: [1, 2] } }, unlink), { hi: { npc: 'Hi' } });
  assert.ok(elementsAfter({ hi, next: { npc: 'Words' } }, unlink).next);
  assert.ok(elementsAfter({ hi, next: { npc: '' }, other: { followup: 'next' } }, unlink).next);
  assert.ok(elementsAfter({ hi, next: { npc: '' } }, { ...unlink, do: 'link', to: 'next' }).next);
});

test('a jump is pointed at an element, and a response takes its default with it', () => {
  const hi = { jump: 'far', default: 'no', character: { no: { text: 'No' } } };
  const link = { do: 'link', path: ['elements', 'hi', 'jump'], to: 'hi' };
  const removal = { do: 'removeResponse', path: ['elements', 'hi', 'character', 'no'] };
  assert.deepEqual(elementsAfter({ hi }, link, removal), { hi: { jump: { element: 'hi' } } });
});

test('pasting leaves positions out, and tidying removes them', () => {
  const hi = { npc: 'Hi', position: [1, 2] };
  assert.deepEqual(Object.values(elementsAfter({ hi }, { do: 'paste', copied: JSON.stringify({ hi }) })), [
    hi,
    { npc: 'Hi' },
  ]);
  assert.deepEqual(elementsAfter({ hi }, { do: 'tidy' }), { hi: { npc: 'Hi' } });
});

test('any edits leave valid JSON with its comments, and undo and redo retrace them', () => {
  const step = fc.tuple(fc.nat(11), fc.nat(50), fc.string({ unit: 'binary', maxLength: 5 }));
  const styles = [
    inn,
    inn.replaceAll('\n', '\r\n'),
    inn.replace('"No" }', '"No", },').replace('\t\t}\n\t}', '\t\t},\n\t},'),
  ];
  const property = fc.property(fc.constantFrom(...styles), fc.array(step, { maxLength: 25 }), (text, steps) => {
    const document = workbench.openDocument('inn.json', text);
    const texts = [text];
    const conversation = 'inn';
    for (const [kind, which, value] of steps) {
      const { elements } = document.graph(conversation);
      const parts = elements.flatMap((element) => [element, ...element.responses]);
      const element = elements[which % elements.length];
      const part = parts[which % parts.length];
      const edit = [
        () => ({ do: 'addElement', conversation }),
        () => ({ do: 'set', path: [...part.path, 'tags'], value: [value] }),
        () => ({ do: 'remove', path: [...part.path, Object.keys(part.fields)[which % 2] ?? 'none'] }),
        () => ({ do: 'move', path: part.path, later: which % 2 === 0 }),
        () => ({ do: 'addResponse', conversation, element: element.path, withFollowup: which % 2 === 0 }),
        () => ({ do: 'removeElements', conversation, ids: [element.id] }),
        () => ({ do: 'addMember', conversation, group: element.id }),
        () => ({ do: 'link', conversation, path: [...part.path, 'followup'], to: element.id }),
        () => ({ do: 'unlink', conversation, path: [...part.path, 'followup'] }),
        () => ({ do: 'removeResponse', conversation, path: element.responses[0]?.path ?? [] }),
        () => ({ do: 'paste', conversation, copied: document.copy(conversation, [element.id]) }),
        () => ({ do: 'replaceText', text: document.text.replace('inn.', `inn.${value.replace(/[\r\n\0]/g, '')}`) }),
      ][element ? kind : 0]();
      if (document.edit([edit], '', now).changes.length > 0) texts.push(document.text);
      assert.ok(
        document.outline().valid && workbench.openDocument('a.json', document.text).outline().valid,
        document.text,
      );
      for (const kept of ['// The inn.', '// Reached from above.', '[1.50, true]'])
        assert.ok(document.text.includes(kept));
    }
    for (const earlier of texts.slice(0, -1).reverse()) assert.equal(document.undo() && document.text, earlier);
    for (const later of texts.slice(1)) assert.equal(document.redo() && document.text, later);
    document.dispose();
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a survey names what a story with errors knows, and maps a script', () => {
  const script = 'title: A\n---\nAda: Hi {$gold + 1}\n<<jump B>>\n===\ntitle: B\n---\n<<bow>>\n<<jump Gone>>\n===\n';
  const { variables, actions, map } = workbench.survey({ 'a.yarn': script }, 'a.yarn');
  assert.deepEqual([variables.map(({ name }) => name), actions], [['gold'], ['bow', 'wait']]);
  assert.deepEqual(
    map.map(({ conversation, line, next }) => [conversation, line, next]),
    [
      ['A', 1, [1]],
      ['B', 6, []],
    ],
  );
});

test('a conversation can start at any element', () => {
  const lines = [];
  workbench.load({ 'inn.json': inn });
  workbench.on('line', ({ id }) => lines.push([workbench.conversation, id]));
  workbench.start('inn', '1');
  assert.throws(() => workbench.start('inn', '7'), /no element "7"/);
  assert.deepEqual(lines, [['inn', '1']]);
});
