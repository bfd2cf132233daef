import { defineConfig } from '@playwright/test';
import { chromiumOnPath } from './scripts/browser.mjs';

const source = /source\.spec/;

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000, toPass: { timeout: 20_000 } },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  use: { actionTimeout: 15_000, launchOptions: { executablePath: chromiumOnPath() } },
  projects: process.env.PALAVER_FROM_SOURCE
    ? [{ name: 'source', testDir: 'tests/package', testMatch: source, timeout: 0, workers: 1 }]
    : [
        // A file's tests share one worker, so that the package is packed and installed once.
        { name: 'package', testDir: 'tests/package', testIgnore: source, fullyParallel: false },
        { name: 'browser', testDir: 'tests/browser' },
      ],
});
