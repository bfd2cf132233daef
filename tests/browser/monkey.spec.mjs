// A player who presses anything, at any pace. `PALAVER_SEED` picks another.
import fc from 'fast-check';
import { expect, test } from './box-page.mjs';

const steps = 1000;
const toll = {
  hello: { npc: 'Halt, traveller.', followup: 'ask' },
  ask: {
    npc: 'The bridge costs a coin.',
    character: {
      pay: { text: 'Pay.', action: 'fee', followup: 'wait' },
      again: { text: 'Pay, and grumble.', action: 'fee', followup: 'fade' },
      why: { text: 'Why?', followup: 'hello' },
    },
  },
  wait: { action: 'wait 0.4', followup: 'thanks' },
  fade: { stage: { fade: 'in', background: 'bridge' }, action: 'count', followup: 'thanks' },
  thanks: { npc: 'Much obliged.', followup: 'open' },
  open: {
    npc: 'Pick a keepsake.',
    action: 'pass',
    character: { cup: { text: 'The cup.', action: 'gift' }, bell: { text: 'The bell.', action: 'gift' } },
  },
};
const backgrounds = { bridge: 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3"/>' };

const keys = 'Enter Enter Enter Space Space 1 1 2 3 Tab Shift+Tab Escape Escape ArrowDown ArrowUp Backspace'.split(' ');
const share = fc.noBias(fc.nat(100)).map((percent) => percent / 100);
const moves = fc.record({
  kind: fc.constantFrom('key', 'key', 'key', 'click', 'tap', 'same spot', 'trigger'),
  key: fc.noBias(fc.constantFrom(...keys)),
  x: share,
  y: share,
  pause: fc.noBias(fc.constantFrom(0, 20, 60, 150, 350, 800)),
});

/** Keeps the ledger, and notes each broken promise, by what a player could see. */
function watch() {
  const { engine, shadowRoot } = box;
  Object.assign(window, { ledger: { fee: 0, pass: 0, gift: 0 }, broken: [], picks: 0, leaves: 0 });
  for (const name of Object.keys(ledger)) engine.defineAction(name, () => void ledger[name]++);
  engine.defineAction('count', () => new Promise((resolve) => setTimeout(resolve, 300)));
  engine.on('error', ({ message }) => broken.push(message));
  engine.on('end', ({ reason }) => (reason === 'stopped' ? leaves++ : reason === 'finished' || broken.push(reason)));

  let shown = {};
  (function look() {
    const response = shadowRoot.querySelector('[part~=response]');
    // The backlog and the settings may cover a menu that has been seen.
    if (response !== shown.response && response?.checkVisibility({ visibilityProperty: true }))
      shown = { response, since: performance.now() };
    requestAnimationFrame(look);
  })();
  const choose = engine.choose.bind(engine);
  engine.choose = (index) => {
    picks++;
    const seen = shown.response?.isConnected ? performance.now() - shown.since : 0;
    if (seen < 250) broken.push(`picked after ${seen} ms`);
    choose(index);
  };
  window.state = () => {
    const { x, y, width, height } = shadowRoot.querySelector('[part=panel]').getBoundingClientRect();
    return { isOpen: box.open, hasFocus: document.activeElement === box, x, y, width, height };
  };
  window.playOut = () => choose(0);
}

test.use({ hasTouch: true, viewport: { width: 480, height: 640 } });

for (const [offset, theme] of ['plain', 'pixel'].entries()) {
  test(`${theme}: no input restarts a talk, picks unseen, drops the focus or costs anything`, async ({
    page,
    game,
  }) => {
    test.setTimeout(240_000);
    await game.freezeTime();
    await game.play(toll, { textSpeed: 2 }, { backgrounds });
    await page.evaluate((theme) => {
      box.setAttribute('theme', theme);
      box.engine.stop();
      document.querySelector('button').dataset.palaverTalk = 'played';
    }, theme);
    await page.evaluate(watch);
    const trigger = await game.trigger('played').boundingBox();

    let spot = [240, 600];
    let before = await page.evaluate(() => state());
    const seed = 2 * Number(process.env.PALAVER_SEED ?? 1) + offset;
    for (const [step, { kind, key, x, y, pause }] of fc.sample(fc.noBias(moves), { seed, numRuns: steps }).entries()) {
      const isOnTrigger = kind === 'trigger' || (!before.isOpen && kind !== 'key');
      if (kind !== 'same spot' && before.width > 0) spot = [before.x + x * before.width, before.y + y * before.height];
      const [left, top] = [spot[0] - before.x, spot[1] - before.y];
      const isOnPanel = left > 14 && left < before.width - 14 && top > 14 && top < before.height - 14;
      if (isOnTrigger) await page.mouse.click(trigger.x + 5, trigger.y + 5);
      else if (kind === 'key') await page.keyboard.press(key);
      else await (kind === 'click' ? page.mouse.click(...spot) : page.touchscreen.tap(...spot));
      await page.clock.runFor(pause);
      const after = await page.evaluate(() => state());
      const staysInBox = !isOnTrigger && (kind === 'key' || isOnPanel);
      if (after.isOpen && (!before.isOpen || (before.hasFocus && staysInBox)) && (isOnTrigger || staysInBox))
        expect(after.hasFocus, `the focus after step ${step}, ${kind} ${key}`).toBe(true);
      before = after;
    }

    // The last visit may still owe its keepsake.
    await expect(async () => {
      await page.clock.runFor(500);
      const { fee, pass, gift } = await page.evaluate(() => {
        const { engine } = box;
        if (!engine.waiting && ledger.gift < ledger.fee) engine.start('played');
        if (engine.waiting === 'advance') engine.advance();
        else if (engine.waiting === 'choice' && ledger.gift < ledger.pass) playOut();
        return ledger;
      });
      expect([pass, gift]).toEqual([fee, fee]);
    }).toPass({ intervals: [50] });
    const { broken, ledger, picks, leaves } = await page.evaluate(() => ({ broken, ledger, picks, leaves }));
    expect(broken).toEqual([]);
    expect(Math.min(ledger.fee, picks, leaves), 'how much it got round to').toBeGreaterThan(8);
  });
}
