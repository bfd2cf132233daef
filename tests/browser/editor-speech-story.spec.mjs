import { readFileSync } from 'node:fs';
import { openEditor, startStory } from './editor-page.mjs';
import { card, field, inn, keys, openInn, select } from './editor-speech-page.mjs';
import { expect, test } from './fixtures.mjs';

const plainPage = `<!doctype html><title>Game</title>
<script src="/dist/palaver.js"></script>
<palaver-box src="story.json"></palaver-box>
<button data-palaver-talk="talk">Ada</button>`;

test('a branching, looping conversation is written from an empty page, saved and played', async ({ page }) => {
  await page.setViewportSize({ width: 1600, height: 900 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openEditor(page);
  await startStory(page);
  await expect(page.getByLabel('Line', { exact: true })).toBeFocused();

  await keys(page, 'Password?<Control+Enter>Give me a hint.<Enter>It swims.<Control+l>password<Enter>');
  await expect(card(page, 'It swims').getByRole('button', { name: 'Back to Password?' })).toBeVisible();
  await field(page, 'Set 1').click();
  await keys(page, '$hinted = true<Escape><Enter><Control+Enter>Herring.<Control+i>$hinted');
  await keys(page, '<Escape><Enter>In you go.<Escape><ArrowLeft><Control+Shift+Enter>Never mind.');
  await expect(card(page, 'Password?').getByLabel('Response 3')).toHaveValue('Never mind.');

  const download = page.waitForEvent('download');
  await keys(page, '<Control+s>');
  const saved = readFileSync(await (await download).path(), 'utf8');
  const { elements } = JSON.parse(saved).conversations?.talk ?? JSON.parse(saved);
  const made = Object.entries(elements).flatMap(([key, { character = {} }]) => [key, ...Object.keys(character)]);
  expect(new Set(made.filter((key) => /^\d{13}$/.test(key))).size).toBe(6);

  await page.route('**/game/', (route) => route.fulfill({ contentType: 'text/html', body: plainPage }));
  await page.route('**/game/story.json', (route) => route.fulfill({ body: saved }));
  await page.goto('/game/');
  await page.getByRole('button', { name: 'Ada' }).click();
  const [line, responses] = [page.locator('[part~=line]'), page.locator('[part~=response]')];
  async function goOn(control, words) {
    // A response under the last click is taken only from a player who has stopped to read.
    await control.click({ delay: 700 });
    await expect(line).toContainText(words);
  }
  await expect(responses).toHaveText([/Give me a hint/, /Never mind/]);
  await goOn(responses.first(), 'It swims.');
  await goOn(line, 'Password?');
  await expect(responses).toHaveText([/Give me a hint/, /Herring/, /Never mind/]);
  await goOn(responses.nth(1), 'In you go.');
});

test('what no play can reach is marked in the graph, with one row for its cause, until that is mended', async ({
  page,
}) => {
  const story = structuredClone(inn);
  story.elements.hello.set = '$gold = 4';
  story.elements.hello.character.room.if = '$gold > 9';
  await openInn(page, story);
  const problems = page.getByRole('region', { name: 'Problems' });
  await expect(card(page, 'We are full')).toContainText('Never plays');
  await expect(card(page, 'Hello').getByTitle('No play can pick this response')).toHaveCount(1);
  await expect(card(page, 'Hello')).not.toContainText('Never plays');
  await problems.getByRole('button', { expanded: false }).click();
  await expect(problems.getByRole('listitem')).toHaveText([/\$gold is never more than 9/]);

  await select(page, 'Hello');
  await field(page, 'Set 1').fill('$gold = 10');
  await expect(problems).toContainText('Playtest reached 4 of 4');
  await expect(page.locator('.dead')).toHaveCount(0);
});

test('a line that the playtest cannot decide is listed as such', async ({ page }) => {
  const story = structuredClone(inn);
  story.elements.hello.character.room.if = 'random() == 0.123';
  await openInn(page, story);
  const problems = page.getByRole('region', { name: 'Problems' });
  await expect(problems).toContainText('left 2 places undecided');
  await problems.getByRole('button', { expanded: false }).click();
  await expect(problems.getByRole('list')).toContainText('Undecided: "A room?" may never play.');
  await expect(page.locator('.dead')).toHaveCount(0);
});
