import { execFileSync } from 'node:child_process';
import { serve } from '../../scripts/serve.mjs';
import { expect, test } from './fixtures.mjs';

test.use({ reducedMotion: 'reduce' });

test('the page that palaver init writes plays its story', async ({ page }, testInfo) => {
  const folder = testInfo.outputPath('game');
  execFileSync(process.execPath, ['dist/cli.js', 'init', folder]);
  const server = await serve({ '': folder });
  try {
    await page.goto(server.url);
    await page.getByRole('button', { name: 'Talk to the baker' }).click();
    await page.getByRole('button', { name: "I'll carry it in." }).click();
    await expect.poll(() => page.locator('palaver-box').evaluate((box) => box.engine.get('coins'))).toBe(3);
  } finally {
    await server.close();
  }
});
