// Playwright's `moz-firefox` channel sends commands that released versions of Firefox lack, so Puppeteer drives it.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { firefoxOnPath } from '../../scripts/browser.mjs';
import { serve } from '../../scripts/serve.mjs';

let browser;
let server;

before(async () => {
  server = await serve({ '/dist': 'dist', '/fixtures': 'tests/fixtures', '': 'build/site' });
  browser = await puppeteer.launch({ browser: 'firefox', executablePath: firefoxOnPath(), timeout: 120_000 });
});

after(async () => {
  await browser?.close();
  await server.close();
});

export const part = (name) => `palaver-box >>> [part~=${name}]`;

function helpersFor(page) {
  return {
    page,
    click: (selector) => page.locator(selector).click(),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    shows: (text) =>
      page.waitForFunction(
        (text) => document.querySelector('palaver-box').shadowRoot.querySelector('#line').textContent.includes(text),
        {},
        text,
      ),
    closed: () => page.waitForFunction(() => !document.querySelector('palaver-box').open),
  };
}

/** A test on a page of the site, which fails too if the page throws or Palaver logs an error. */
export function testPage(name, path, body) {
  test(name, async () => {
    const page = await browser.newPage();
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => message.text().startsWith('Palaver') && problems.push(message.text()));
    page.setDefaultTimeout(60_000);
    try {
      await page.goto(new URL(path, server.url).href);
      await body(helpersFor(page));
    } finally {
      await page.close();
      assert.deepEqual(problems, []);
    }
  });
}
