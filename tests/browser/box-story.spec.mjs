import { expect, holdBack, partsOf, test } from './box-page.mjs';

/** Sets `src`, and gives the conversations or else the error. */
const loadSrc = (page, src) =>
  page.evaluate((src) => {
    box.src = src;
    return box.ready.then(
      () => box.engine.conversations,
      ({ message, diagnostics }) => ({ message, diagnostics }),
    );
  }, src);

const append = (page, html) => page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), html);

test.describe('loading', () => {
  test('src takes several URLs, with queries', async ({ page, game }) => {
    expect(await loadSrc(page, ' goat.json?v=2\n story.json#top ')).toEqual(['goat', 'cooper', 'crier', 'owl']);
    await game.start('goat');
    await expect(game.line).toHaveText('Meh.');
    expect(await loadSrc(page, '')).toEqual([]);
  });

  test('a box with no src is ready with an empty engine, and takes files', async ({ page, game }) => {
    const seen = await page.evaluate(async () => {
      const empty = document.body.appendChild(document.createElement('palaver-box'));
      const seen = [empty.engine];
      await empty.ready;
      seen.push(empty.engine.conversations);
      await empty.load({ 'goat.json': await (await fetch('goat.json')).arrayBuffer() });
      return [...seen, empty.engine.conversations];
    });
    expect(seen).toEqual([null, [], ['goat']]);
    await expect(game.panel).toBeHidden();
  });

  test('reload() fetches again into the same engine', async ({ page, game }) => {
    await page.route('**/story.json', (route) => route.fulfill({ path: 'tests/fixtures/box/goat.json' }));
    expect(await page.evaluate(async () => box.engine === (await box.reload().then(() => box.engine)))).toBe(true);
    expect((await game.events('load')).at(-1)).toEqual({ conversations: ['goat'] });
  });

  test('a slow story never replaces one that was asked for later', async ({ page, game }) => {
    const release = await holdBack(page, '**/story.json?slow');
    await Promise.all([page.waitForRequest(/slow/), page.evaluate(() => box.setAttribute('src', 'story.json?slow'))]);
    await page.evaluate(() => void Object.assign(window, { earlier: box.ready }));
    await loadSrc(page, 'goat.json');
    release();
    expect(await page.evaluate(() => earlier.then(() => box.engine.conversations))).toEqual(['goat']);
    expect(await game.events('error')).toEqual([]);
  });

  const failures = {
    'a 404': [{ status: 404, body: 'No.' }, /http:.*\/bad\.json.*404/],
    'an HTML page': [{ contentType: 'text/html', body: '\n<!DOCTYPE html><p>Hello' }, /http:.*\/bad\.json.*HTML page/],
    'broken JSON': [{ body: '{\n "key": ?' }, /\/fixtures\/box\/bad\.json:2:9/],
    'invalid UTF-8': [{ body: Buffer.from('{"name": "caf\xe9"}', 'latin1') }, /bad\.json:1:.*UTF-8/],
  };
  for (const [name, [answer, message]] of Object.entries(failures)) {
    test(`${name} is reported everywhere, and the story before still plays`, async ({ page, game }) => {
      await page.route('**/bad.json', (route) => route.fulfill(answer));
      const logged = page.waitForEvent('console', (entry) => message.test(entry.text()));
      expect((await loadSrc(page, 'bad.json')).message).toMatch(message);
      await logged;
      await expect(game.error).toHaveText(message);
      expect(await game.events('error')).toHaveLength(1);
      await game.trigger('owl').click();
      await expect(game.line).toHaveText('Hoo.');
      await loadSrc(page, 'goat.json');
      await expect(game.error).toBeHidden();
    });
  }

  test('two URLs with one path are refused, not merged', async ({ page, game }) => {
    await loadSrc(page, 'goat.json?a goat.json?b');
    await expect(game.error).toHaveText(/same path/);
  });

  test('a page can take an error over', async ({ page, game }) => {
    await page.evaluate(() => box.addEventListener('palaver-error', (event) => event.preventDefault()));
    expect((await loadSrc(page, 'missing.json')).message).toContain('404');
    await expect(game.error).toBeHidden();
  });

  test('a seed must be a number', async ({ page, game }) => {
    await append(page, '<palaver-box id="good" seed="7"></palaver-box><palaver-box id="bad" seed="x"></palaver-box>');
    await page.evaluate(() => good.ready);
    await expect(page.evaluate(() => bad.ready)).rejects.toThrow('must be a number, not "x"');
    expect(await game.events('error')).toHaveLength(1);
  });
});

test.describe('the element', () => {
  test('keeps its engine and conversation when moved', async ({ page, game }) => {
    await game.start('cooper');
    await page.evaluate(() => document.body.prepend(box));
    await expect(game.panel).toBeFocused();
    await page.keyboard.press('1');
    await expect(game.line).toHaveText('What size?');
    expect(await game.events('load')).toHaveLength(1);
  });

  test('resumes the game and frees its engine when removed, and works when put back', async ({ page, game }) => {
    await game.trigger('cooper').click();
    await page.evaluate(() => Object.assign(window, { kept: box, engine: box.engine }).kept.remove());
    expect(await game.events('resume')).toHaveLength(1);
    await expect(game.trigger('cooper')).toBeFocused();
    expect(await page.evaluate(() => kept.engine)).toBeNull();
    await expect(page.evaluate(() => engine.start('owl'))).rejects.toThrow('disposed');
    await page.evaluate(() => document.body.append(kept));
    await game.trigger('owl').click();
    await expect(game.line).toHaveText('Hoo.');
  });

  test('leaves no memory behind, even if removed while it loads', async ({ page, game }) => {
    const [before, after] = await page.evaluate(async () => {
      const before = await Palaver.heapBytesInUse();
      for (let round = 0; round < 10; round++) {
        const extra = document.body.appendChild(box.cloneNode());
        const { ready } = extra;
        if (round % 2) await ready;
        extra.remove();
        await ready.catch(() => {});
      }
      await new Promise((resolve) => setTimeout(resolve));
      return [before, await Palaver.heapBytesInUse()];
    });
    // `before` is one engine with this story. Blocks are rounded differently from one time to the next.
    expect(after - before).toBeLessThan(before / 10);
    expect(await game.events('error')).toEqual([]);
  });
});

test.describe('data-palaver-talk', () => {
  test('works on any element, added at any time', async ({ page, game }) => {
    await append(page, '<p tabindex="0" data-palaver-talk="owl"><b>Tree</b></p>');
    await append(page, '<a href="/away" data-palaver-talk="crier">Square</a>');
    await page.getByText('Tree').click();
    await expect(game.line).toHaveText('Hoo.');
    await page.getByText('Square').click();
    await expect(game.line).toHaveText('First.');
    await page.locator('p').press('Enter');
    await expect(game.line).toHaveText('Hoo.');
  });

  test('plays the last click made before the story loaded', async ({ page }) => {
    const release = await holdBack(page, '**/story.json');
    await page.goto('/fixtures/box/game.html');
    await page.getByText('Talk to the cooper').click();
    await page.getByText('Talk to the owl').click();
    release();
    await expect(partsOf(page).line).toHaveText('Hoo.');
    expect(await page.evaluate(() => events.map(({ name }) => name))).toEqual(['load', 'pause', 'line']);
  });

  test('reports an unknown key', async ({ page, game }) => {
    await append(page, '<button data-palaver-talk="coper">Typo</button>');
    await page.getByText('Typo').click();
    await expect(game.error).toHaveText(/"coper"/);
  });

  test('goes to the named box, or else the one with the key', async ({ page, game }) => {
    await append(
      page,
      `<palaver-box id="upper" src="goat.json story.json" style="bottom: 50%"></palaver-box>
       <button data-palaver-talk="goat">Pen</button>
       <button data-palaver-talk="crier" data-palaver-box="upper">Balcony</button>`,
    );
    const upper = partsOf(page.locator('#upper'));
    await page.getByText('Pen', { exact: true }).click();
    await expect(upper.line).toHaveText('Meh.');
    await page.getByText('Balcony').click();
    await expect(game.panel).toBeHidden();
    await page.getByText('Talk to the crier').click();
    await page.keyboard.press('Enter');
    await expect(game.line).toHaveText('Second.');
    await expect(upper.line).toHaveText('First.');
  });
});
