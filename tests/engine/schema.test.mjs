// Holds the JSON Schema and the speech reader together. The cases come from the schema, so a new key needs only its
// entry there, with a description and examples.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import Ajv from 'ajv';
import { createWorkbench, PalaverError } from 'palaver/tools';
import { filesBelow } from '../../scripts/shell.mjs';

const schema = createRequire(import.meta.url)('palaver/speech.schema.json');
const validate = new Ajv({ strictTypes: false }).compile(schema);
const engine = await createWorkbench();

const readerSource = [...filesBelow('src/formats/speech', /\.cpp$/), 'src/tools/host_values.cpp']
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n');
const readerKeys = new Set(Array.from(readerSource.matchAll(/\.is\("([^"]+)"\)/g), ([, key]) => key));

const isObject = (value) => value?.constructor === Object;

/** A schema with all those that apply to the same value. */
function partsOf(node) {
  const referred = node.$ref ? [schema.definitions[node.$ref.split('/').at(-1)]] : [];
  return [node, ...[...referred, ...(node.allOf ?? []), ...(node.anyOf ?? [])].flatMap(partsOf)];
}

// A part that only demands a key does not define it.
const propertiesOf = (part) => (part.required && !part.type ? [] : Object.entries(part.properties ?? {}));

/** Every place where a value can stand: `{ path, node, key, place }`, where `place(value)` gives a whole file. */
function findSites() {
  const sites = [{ path: '', node: schema, place: (value) => value }];
  const opened = new Set();
  for (const site of sites) {
    const parts = partsOf(site.node);
    const objects = parts.flatMap((part) => part.examples ?? []).filter(isObject);
    // An example supplies the other keys that an object needs.
    const placeKey = (key) => (value) =>
      site.place({ ...(objects.findLast((object) => key in object) ?? objects[0]), [key]: value });
    const add = (step, node, place, key) => sites.push({ path: site.path + step, node, place, key });
    // Elements share one set of keys, however deep they lie.
    const name = `entry${site.path.length}`;
    if (parts.some((part) => propertiesOf(part).length > 0)) site.placeKey = placeKey;
    for (const part of parts.filter((part) => !opened.has(part))) {
      opened.add(part);
      for (const [key, node] of propertiesOf(part)) add(`.${key}`, node, placeKey(key), key);
      if (part.additionalProperties) add('.*', part.additionalProperties, (value) => site.place({ [name]: value }));
      if (part.items) add('[]', part.items, (value) => site.place([value]));
    }
  }
  return sites;
}

const sites = findSites();
const properties = sites.filter(({ key }) => key);

// A schema sees neither what a name refers to, nor what a string says.
const isAboutNames = ({ code, message }) => /^unknown-(?!key|format)/.test(code) || message.includes('has no element');
const isAboutStrings = ({ code }) => code === 'expression-syntax' || code === 'type-mismatch';

/** Only the checker reads what is inside `host`, where a variable has to be one of the story's. */
function diagnoseHost(host) {
  const names = isObject(host.variables) ? Object.keys(host.variables) : [];
  const variables = Object.fromEntries(names.map((name) => [name, null]));
  return engine.check({ 'speech.json': JSON.stringify({ host, variables }) }, { moves: 0 }).findings;
}

function diagnose(file) {
  try {
    return [...engine.load({ 'speech.json': JSON.stringify(file) }), ...(file.host ? diagnoseHost(file.host) : [])];
  } catch (error) {
    if (!(error instanceof PalaverError)) throw error;
    return error.diagnostics;
  }
}

function disagreement(path, value, file) {
  const refusal = diagnose(file).find(
    (found) => found.severity === 'error' && !isAboutNames(found) && !isAboutStrings(found),
  );
  if (validate(file) === !refusal) return [];
  const verdict = refusal
    ? `only the reader refuses it (${refusal.code}: ${refusal.message})`
    : 'only the schema refuses it';
  return [`${path} = ${JSON.stringify(value)}: ${verdict}`];
}

test('the schema and the reader know the same keys', () => {
  assert.deepEqual(new Set(properties.map(({ key }) => key)), readerKeys);
});

test('every key has a description, and examples that both accept', () => {
  for (const { path, node } of properties) {
    assert.ok(node.description, `${path} has no description`);
    assert.ok(node.examples ?? node.enum ?? node.type === 'null', `${path} has no examples`);
  }
  for (const { path, node, place } of sites) {
    for (const example of partsOf(node).flatMap((part) => part.examples ?? part.enum ?? [])) {
      const file = place(example);
      const problems = diagnose(file).filter((found) => !isAboutNames(found) && found.code !== 'ignored-key');
      assert.deepEqual({ path, example, problems }, { path, example, problems: [] });
      assert.ok(validate(file), `${path}: ${JSON.stringify(validate.errors)}`);
    }
  }
});

test('every kind of value, and each side of every bound, is accepted or refused alike', () => {
  const kinds = [null, true, false, 0, 1, -1, 1.5, 1e9, '', 'word', 'two words', [], {}];
  const found = sites.slice(1).flatMap(({ path, node, place }) => {
    const bounds = partsOf(node).flatMap(({ minimum, maximum }) => [minimum - 1, minimum, maximum, maximum + 1]);
    const values = [...kinds, ...bounds.filter(Number.isFinite)];
    return values.flatMap((value) => disagreement(path, value, place(value)));
  });
  assert.ok(found.length === 0, found.join('\n'));
});

test('each key counts in the same objects, and is ignored in the others', () => {
  const fitsNoKey = [[[]]];
  const found = sites
    .filter(({ placeKey }) => placeKey)
    .flatMap(({ path, placeKey }) =>
      [...readerKeys, 'editorLayout'].flatMap((key) =>
        disagreement(`${path}.${key}`, fitsNoKey, placeKey(key)(fitsNoKey)),
      ),
    );
  assert.ok(found.length === 0, found.join('\n'));
  assert.ok(validate({ ...schema.examples[0], editorLayout: fitsNoKey }));
});

test("the village's dialogue validates", () => {
  const files = filesBelow('assets/dialogue', /\.json$/);
  assert.ok(files.length > 0);
  for (const file of files) {
    assert.ok(validate(JSON.parse(readFileSync(file, 'utf8'))), `${file}: ${JSON.stringify(validate.errors)}`);
  }
});
