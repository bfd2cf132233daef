import { defineConfig } from '@playwright/test';
import { chromiumOnPath } from './scripts/browser.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  use: { launchOptions: { executablePath: chromiumOnPath() } },
});
