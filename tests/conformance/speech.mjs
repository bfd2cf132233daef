// Speech JSON: takes every response and followup that can be reached, and expects what the file itself says.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseOrderedJson } from './ordered-json.mjs';

const responsesOf = (element) => [...(element.get('character')?.values() ?? [])];
const elementAt = (pattern, id) => pattern.get('elements').get(String(id));

/** The ways out of an element. One with no `choice` dismisses the line, and one with no `to` ends the talk. */
function stepsFrom(element) {
  const steps = responsesOf(element).map((response, choice) => ({ choice, to: response.get('followup') }));
  return steps.length > 0 ? steps : [{ to: element.get('followup') }];
}

/** For each way out of each element, the shortest route from the start that ends with it. */
function routesThrough(pattern) {
  const routes = [];
  const routeTo = new Map([[elementAt(pattern, pattern.get('start')), []]]);
  for (const [element, before] of routeTo) {
    for (const step of stepsFrom(element)) {
      const route = [...before, step];
      routes.push(route);
      const next = step.to == null ? null : elementAt(pattern, step.to);
      if (next && !routeTo.has(next)) routeTo.set(next, route);
    }
  }
  return routes;
}

function expectedAt(pattern, id) {
  if (id == null) return null;
  const element = elementAt(pattern, id);
  return {
    speaker: pattern.get('name') ?? '',
    line: element.get('npc') ?? '',
    responses: responsesOf(element).map((response) => response.get('text')),
  };
}

async function play(browser, key, pattern, route) {
  await browser.talk(key);
  assert.deepEqual(await browser.shown(), expectedAt(pattern, pattern.get('start')));
  for (const { choice, to } of route) {
    await (choice === undefined ? browser.advance() : browser.choose(choice));
    assert.deepEqual(await browser.shown(), expectedAt(pattern, to));
  }
  if (route.at(-1).to != null) await browser.exit();
  assert.equal(await browser.shown(), null);
}

export const speech = {
  folder: 'speech',
  files: /\.json$/i,
  async check(path, browser) {
    const keys = await browser.open(path);
    const file = parseOrderedJson(readFileSync(path, 'utf8'));
    const patterns = file.get('conversations') ?? new Map([[String(file.get('key') ?? basename(path, '.json')), file]]);
    assert.deepEqual(keys, [...patterns.keys()]);
    let branches = 0;
    for (const [key, pattern] of patterns) {
      for (const route of routesThrough(pattern)) {
        await play(browser, key, pattern, route);
        branches++;
      }
    }
    return `branches: ${branches}`;
  },
};
