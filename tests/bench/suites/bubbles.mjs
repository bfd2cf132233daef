// Fifty bubbles over walking sprites in a Phaser game, against the same game with none.
import { observe, withPage } from '../page.mjs';
import { duration, printTable, verdict } from '../table.mjs';

/** Runs in the page. Each hen is cued again as soon as its bubble goes. */
function releaseHens() {
  const hens = addHens(50).map((sprite) => ({ sprite, home: sprite.x }));
  field.events.on('update', (time) => {
    for (const { sprite, home } of hens) sprite.x = home + 20 * Math.sin(time / 400 + home + sprite.y);
  });
  game.events.on('poststep', () => field.palaver.engine.cue('fox'));
}

function countShowing() {
  const bubbles = [...field.palaver.box.shadowRoot.querySelectorAll('[part=bubble]')];
  return bubbles.filter((bubble) => bubble.getBoundingClientRect().width > 0).length;
}

export function bubbles() {
  return withPage(async (page, url, version) => {
    await page.goto(`${url}fixtures/phaser/index.html`);
    await page.waitForFunction(() => window.field);
    const without = await observe(page);
    await page.evaluate(releaseHens);
    const crowded = await observe(page);
    const showing = await page.evaluate(countShowing);
    const rate = ({ callbacks, seconds }) => callbacks / seconds;
    const row = (name, seen) => [name, duration(seen.script / seen.callbacks), `${seen.layouts}`];
    const holds = showing === 50 && rate(crowded) >= 0.95 * rate(without);
    printTable(
      `Bubbles over a Phaser game in Chromium ${version}`,
      ['Showing', 'Script a frame', 'Layouts in 2 s', 'Frames a second', 'Target', ''],
      [
        [...row('0', without), rate(without).toFixed(1)],
        [...row(`${showing}`, crowded), ...verdict(rate(crowded).toFixed(1), '≥ 95% of that', holds)],
      ],
    );
  });
}
