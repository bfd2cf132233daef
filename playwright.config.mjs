import { defineConfig } from '@playwright/test';
import { chromiumOnPath, firefoxOnPath } from './scripts/browser.mjs';

const chromium = { launchOptions: { executablePath: chromiumOnPath() } };

// The `moz-firefox` channel drives a stock Firefox over WebDriver BiDi.
const firefox = { browserName: 'firefox', channel: 'moz-firefox', launchOptions: { executablePath: firefoxOnPath() } };

const suites = {
  chromium: { testDir: 'tests/browser', use: chromium },
  firefox: { testDir: 'tests/browser', use: firefox },
  package: { testDir: 'tests/package', testIgnore: 'source.spec.mjs', use: chromium, fullyParallel: false },
  source: { testDir: 'tests/package', testMatch: 'source.spec.mjs', use: chromium, timeout: 0, workers: 1 },
};

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  // The slow suites run only when they are asked for.
  projects: (process.env.PALAVER_SUITES ?? 'chromium package').split(' ').map((name) => ({ name, ...suites[name] })),
});
