import { expect } from '@playwright/test';
import { serve } from '../../scripts/serve.mjs';
import { output } from './project.mjs';

const greeting = 'Keys: T talks, a digit responds, a full stop goes on\n';
const answers = {
  t: 'Game: paused\nFerryman: Crossing?\n1: How much?\n2: Not today.\n',
  1: 'Ferryman: More than your 3 coins.\n',
  '.': 'Game: resumed\n',
};
const keys = ['t', '1', '.'];

export async function playInTerminal(folder) {
  const printed = await output(`${folder}/ferry`, [], { input: keys.join('\n') });
  expect(printed).toBe(greeting + keys.map((key) => answers[key]).join(''));
}

export async function playInPage(page, folder) {
  const server = await serve({ '': folder });
  try {
    await page.goto(server.url);
    await expect(page.locator('pre')).toHaveText(greeting);
    for (const key of keys) {
      await page.keyboard.press(key);
      await expect(page.locator('pre')).toContainText(answers[key]);
    }
  } finally {
    await server.close();
  }
}
