import { defineConfig } from '@playwright/test';
import { chromiumOnPath, firefoxOnPath, webKitOnPath } from './scripts/browser.mjs';

// package.json pins Playwright at 1.64, because 1.65 and 1.66 need a BiDi command that Firefox 157 lacks.

const source = /source\.spec/;

// These match a test's file, title and tags. docs/architecture.md explains the tags.
const mainTests = String.raw`\b(box[\w-]*|bubbles|loop|novel|stage|starter|translation|village)\.spec|@firefox`;
const stillTests = String.raw`\b(starter|village)\.spec|@still`;

/** Firefox cannot emulate reduced motion page by page, so the tests that want it get a browser that prefers it. */
function firefox(name, isStill) {
  return {
    name,
    testDir: 'tests/browser',
    grep: new RegExp(`^(?=.*(${mainTests}))(?${isStill ? '=' : '!'}.*(${stillTests}))`),
    grepInvert: /@chromium/,
    // Under BiDi, a worker that starts one of its own now and then never goes on, and the editor's does.
    retries: 1,
    use: {
      browserName: 'firefox',
      // Stock Firefox, over WebDriver BiDi. From 1.65 on, Playwright opens each page with a command that Firefox 157
      // still lacks, `emulation.setMediaFeaturesOverride`, so package.json keeps it at 1.64.
      channel: 'moz-firefox',
      launchOptions: {
        executablePath: firefoxOnPath(),
        firefoxUserPrefs: { 'ui.prefersReducedMotion': Number(isStill) },
      },
    },
  };
}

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
        { name: 'phaser3', testDir: 'tests/browser', testMatch: /phaser\.spec/ },
        ...(firefoxOnPath() ? [firefox('firefox', false), firefox('firefox-still', true)] : []),
        ...(webKitOnPath() ? [{ name: 'webkit', testDir: 'tests/webkit', fullyParallel: false }] : []),
      ],
});
