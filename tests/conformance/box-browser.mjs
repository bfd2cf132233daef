import { relative, sep } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOnPath, installBrowser } from '../../scripts/browser.mjs';
import { serve } from '../../scripts/serve.mjs';

/** A `<palaver-box>` in Chromium, played by clicks. The browser starts when a format first needs it. */
export class BoxBrowser {
  #directory;
  #server;
  #browser;
  #page;

  constructor(directory) {
    this.#directory = directory;
  }

  /** Loads files of the samples' folder into a new box, through `src`. Returns its conversations. */
  async open(...paths) {
    if (!this.#page) await this.#launch();
    const urls = paths.map((path) => relative(this.#directory, path).split(sep).map(encodeURIComponent).join('/'));
    await this.#page.goto(`${this.#server.url}harness/page.html`);
    return this.#page.evaluate(
      async (src) => {
        box.src = src;
        await box.ready;
        return box.engine.conversations;
      },
      urls.map((url) => `/samples/${url}`).join(' '),
    );
  }

  async talk(key) {
    const trigger = this.#page.locator('#talk');
    await trigger.evaluate((button, key) => button.setAttribute('data-palaver-talk', key), key);
    await trigger.click();
  }

  /** What the player sees, or null if the box is shut. */
  async shown() {
    if (!(await this.#part('panel').isVisible())) return null;
    return {
      speaker: await this.#part('speaker').textContent(),
      line: await this.#part('line').textContent(),
      responses: await this.#part('response').allTextContents(),
    };
  }

  choose(index) {
    return this.#part('response').nth(index).click();
  }

  async advance() {
    // A long line would take a click for each of its pages.
    await this.#part('line').evaluate((line) => line.scrollTo(0, line.scrollHeight));
    await this.#part('continue').click();
  }

  exit() {
    return this.#part('exit').click();
  }

  async close() {
    await this.#browser?.close();
    await this.#server?.close();
  }

  #part(name) {
    return this.#page.locator(`palaver-box [part~=${name}]`);
  }

  async #launch() {
    installBrowser();
    this.#server ??= await serve({ '/dist': 'dist', '/harness': 'tests/conformance', '/samples': this.#directory });
    this.#browser = await chromium.launch({ executablePath: chromiumOnPath() });
    this.#page = await this.#browser.newPage();
  }
}
