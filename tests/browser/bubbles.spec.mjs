import { poFile } from '../engine/po-file.mjs';
import { expect, test } from './phaser-page.mjs';

test.beforeEach(async ({ phaser }) => {
  await phaser.open();
  // Stops the story's clock, so that bubbles last however slow the machine is.
  await phaser.run(() => {
    box.engine.tick = () => {};
  });
});

/** Where the tail of the first bubble ends, on the page. */
const tipOfTail = (page) =>
  page
    .locator('[part=bubble-tail]')
    .first()
    .evaluate((tail) => {
      const { x, y } = new DOMMatrix(tail.style.transform).transformPoint({ x: 0, y: 12 });
      return [Math.round(x), Math.round(y)];
    });

const areasOf = (bubbles) => bubbles.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

test('a bubble follows its sprite through scroll, zoom and canvas scaling', async ({ page, phaser }) => {
  await phaser.run(() => field.npcs.ada.cue('bell'));
  const changes = [
    [() => {}, 300, 280],
    [() => void field.ada.setPosition(320, 300), 320, 280],
    [() => void field.cameras.main.setScroll(20, 10), 300, 270],
    [() => void field.cameras.main.setZoom(2), 280, 300],
    [() => void Object.assign(game.canvas.style, { width: '960px', height: '720px', marginLeft: '30px' }), 450, 450],
  ];
  for (const [change, x, y] of changes) {
    await phaser.run(change);
    expect(await tipOfTail(page)).toEqual([x, y]);
    const [{ left, right, bottom }] = await areasOf(phaser.bubbles);
    expect(Math.hypot((left + right) / 2 - x, bottom + 12 - y)).toBeLessThan(2);
  }
});

test("a bubble has the box's markup, properties and colours, and lets clicks through", async ({ page, phaser }) => {
  await phaser.run(() => {
    box.style.setProperty('--palaver-background', 'rgb(1, 2, 3)');
    box.engine.cue('bell');
  });
  const bubble = phaser.bubble('ada');
  await expect(bubble.locator('[part=bubble-text]')).toHaveText('The bell! Is it <noon> already?');
  await expect(bubble.locator('.bold')).toHaveCSS('font-weight', '700');
  await expect(bubble).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(bubble).toHaveCSS('--palaver-speaker-color', '#ee8866');
  const { x, y } = await bubble.boundingBox();
  await page.mouse.click(x + 20, y + 15);
  expect(await phaser.log()).toEqual(['field click']);
});

test('bubbles and the hint hide during a conversation, and come back', async ({ phaser }) => {
  await phaser.run(() => field.npcs.bram.cue('bell'));
  for (const visible of [true, false, true]) {
    await phaser.run((visible) => (visible ? box.engine.stop() : box.engine.start('ada')), visible);
    for (const part of [phaser.bubble('bram'), phaser.hint]) await expect(part).toBeVisible({ visible });
  }
  await phaser.run(() => void field.hero.setX(0));
  await expect(phaser.hint).toBeHidden();
});

test('bubbles stay on the canvas and clear of each other, wherever a crowd stands', async ({ phaser }) => {
  await phaser.run(() => void Object.assign(window, { hens: addHens(12) }));
  for (const place of [
    [320, 240],
    [0, 0],
    [640, 480],
    [-300, 200],
  ]) {
    await phaser.run((place) => void hens.map((hen) => hen.setPosition(...place)), place);
    const areas = await areasOf(phaser.bubbles);
    expect(areas).toHaveLength(12);
    for (const a of areas) {
      expect(a.width > 0 && a.left >= 0 && a.top >= 0 && a.right <= 640 && a.bottom <= 480).toBe(true);
      const covered = areas.filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
      expect(covered).toEqual([a]);
    }
  }
});

test('neighbours who speak at once each have their bubble overhead', async ({ phaser }) => {
  await phaser.run(() => {
    field.bram.x = 350;
    box.engine.cue('bell');
  });
  const [ada, bram] = await areasOf(phaser.bubbles);
  expect([ada.left < 300 && ada.right > 300, bram.left < 350 && bram.right > 350]).toEqual([true, true]);
  expect(Math.abs(ada.bottom - bram.bottom)).toBeLessThan(2);
});

test('following moving sprites causes no layout', { tag: '@chromium' }, async ({ page, phaser }) => {
  await phaser.run(() => {
    const hens = addHens(20);
    let step = 0;
    window.sway = async (count) => {
      for (const end = step + count; step < end; step++) {
        for (const [index, hen] of hens.entries()) hen.setX(320 + 200 * Math.sin(step / 30 + index));
        await frames(1);
      }
    };
    return sway(5);
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const layouts = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'LayoutCount').value;
  await page.waitForFunction(() => box.shadowRoot.getAnimations().length === 0);
  await phaser.run(() => {});
  const [before, tip] = [await layouts(), await tipOfTail(page)];
  await phaser.run(() => sway(20));
  expect(await layouts()).toBe(before);
  expect(await tipOfTail(page)).not.toEqual(tip);
});

test('bubbles show over a fullscreen game', async ({ page, phaser }) => {
  await phaser.run(() => void field.input.once('pointerup', () => field.scale.startFullscreen()));
  await page.mouse.click(20, 20);
  await page.waitForFunction(() => document.fullscreenElement);
  await phaser.run(() => box.engine.cue('bell'));
  await expect(page.locator('[part=bubbles]:popover-open [data-npc=ada]')).toBeVisible();
});

test('a bubble changes language where it stands', async ({ page, phaser }) => {
  const files = {
    's.json': JSON.stringify({
      conversations: { cry: { start: 'a', elements: { a: { npc: 'Hello' } } } },
      npcs: { ada: { barks: { bell: { conversation: 'cry' } } } },
    }),
    'he.po': poFile('he', [['cry/a', 'Hello', 'שלום']]),
  };
  await page.evaluate((files) => box.load(files), files);
  await phaser.run(() => field.npcs.ada.cue('bell'));
  const text = page.locator('[part=bubble-text]');
  await expect(text).toHaveAttribute('lang', 'en');
  await phaser.run(() => box.setAttribute('language', 'he'));
  await expect(text).toHaveText('שלום');
  await expect(text).toHaveAttribute('dir', 'rtl');
});
