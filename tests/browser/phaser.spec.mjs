import { centreOf } from './box-page.mjs';
import { stopClock } from './fixtures.mjs';
import { expect, test } from './phaser-page.mjs';

test('a click talks within range and pauses the scene, and the game sees no click on the box', async ({
  page,
  phaser,
}) => {
  await phaser.open();
  await page.mouse.click(500, 300);
  expect(await phaser.log()).toEqual(['too-far bram', 'field click']);
  await page.mouse.click(300, 300);
  await expect(phaser.line).toHaveText('Good morning.');
  expect(await phaser.status('field')).toBe('Paused');
  // A scene that is not paused must not get it either.
  await phaser.run(() => {
    field.palaver.pauses = false;
    field.scene.resume();
  });
  const [, y] = await centreOf(phaser.line);
  await phaser.run(() => void Object.assign(game.canvas.style, { width: '100vw', height: '100vh' }));
  await page.mouse.click(600, y);
  await expect(phaser.panel).toBeHidden();
  expect(await phaser.log()).toEqual(['pause', 'resume']);
});

test('a click on overlapping NPCs goes to the one that is seen there', async ({ page, phaser }) => {
  await phaser.open();
  await phaser.run(() => {
    // Solid on the left, a shadow in the middle, and clear on the right.
    const texture = field.textures.createCanvas('post', 60, 60);
    texture.context.fillRect(0, 0, 20, 60);
    Object.assign(texture.context, { globalAlpha: 0.3 }).fillRect(20, 0, 20, 60);
    texture.refresh();
    window.post = field.add.image(480, 300, 'post');
    field.palaver.addNpc(post, 'post', { conversation: 'ada' });
  });
  for (const [look, y, meant] of [
    [{ x: 480 }, 300, 'bram'],
    [{ x: 500 }, 300, 'bram'],
    [{ x: 520 }, 300, 'post'],
    [{ x: 480 }, 325, 'post'],
    [{ x: 480, flipX: true }, 300, 'post'],
    [{ x: 520, flipX: true }, 300, 'bram'],
  ]) {
    await phaser.run((look) => void Object.assign(post, look), look);
    await page.mouse.click(500, y);
    expect(await phaser.log(), JSON.stringify(look)).toEqual([`too-far ${meant}`, 'field click']);
  }
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });
  test('a tap talks', async ({ page, phaser }) => {
    await phaser.open();
    await page.touchscreen.tap(300, 300);
    await expect(phaser.line).toHaveText('Good morning.');
  });
});

test('the key that closes the box neither reopens it nor reaches the game', async ({ page, phaser }) => {
  await phaser.open();
  await page.keyboard.press('Enter');
  await expect(phaser.line).toHaveText('Good morning.');
  await phaser.log();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await phaser.run(() => {});
  expect([await phaser.log(), await phaser.status('field')]).toEqual([['resume'], 'Active']);
});

test("typing in a page's field is not for the game", async ({ page, phaser }) => {
  await phaser.open();
  await page.getByLabel('Chat').pressSequentially('dad');
  await expect(page.getByLabel('Chat')).toHaveValue('dad');
  await page.getByLabel('Chat').blur();
  // Phaser goes through a frame's earlier keys again with each new one.
  await phaser.run(() => {});
  await page.keyboard.press('d');
  expect(await phaser.log()).toEqual(['field KeyD']);
});

test("after a minute's pause no key is stuck, and the time step is ordinary", async ({ page, phaser }) => {
  await page.clock.install();
  await phaser.open();
  await page.keyboard.down('d');
  expect(await phaser.run(() => field.keys.D.isDown)).toBe(true);
  await phaser.run(() => {
    box.engine.start('ada');
    field.steps.length = 0;
  });
  await page.keyboard.up('d');
  await page.clock.fastForward(60_000);
  expect(await phaser.run(() => field.steps)).toEqual([]);
  await phaser.run(() => box.engine.stop());
  expect(await phaser.run(() => field.keys.D.isDown)).toBe(false);
  // Phaser itself allows no step over 200 ms.
  expect(await phaser.run(() => field.steps[0])).toBeLessThanOrEqual(200);
});

test('a conversation begun in create pauses the scene', async ({ phaser }) => {
  await phaser.open('?opening');
  expect([await phaser.status('field'), await phaser.run(() => field.steps)]).toEqual(['Paused', []]);
  await phaser.run(() => box.engine.stop());
  expect(await phaser.status('field')).toBe('Active');
});

test('a missing story is a loader error, and a reload mends it', async ({ page, phaser }) => {
  await phaser.open('?story=late.json');
  expect(await phaser.log()).toEqual([expect.stringMatching(/^loaderror story: .*late\.json.*404/)]);
  await page.route('**/late.json', (route) => route.fulfill({ path: 'tests/fixtures/phaser/story.json' }));
  await phaser.run(() => box.reload());
  await page.mouse.click(300, 300);
  await expect(phaser.line).toHaveText('Good morning.');
});

test("the page's own box is used, and keeps its own story", async ({ page, phaser }) => {
  await page.route('**/index.html', async (route) => {
    const html = await (await route.fetch()).text();
    const body = html.replace('</body>', '<palaver-box id="own" src="../box/story.json"></palaver-box>');
    await route.fulfill({ contentType: 'text/html', body });
  });
  await phaser.open();
  await expect(page.locator('palaver-box')).toHaveId('own');
  expect(await phaser.run(() => box.engine.conversations)).toEqual(expect.arrayContaining(['cooper', 'ada']));
});

test('a destroyed sprite or a removed NPC leaves the world, and a destroyed game takes its box', async ({
  page,
  phaser,
}) => {
  await phaser.open();
  await phaser.run(() => box.engine.cue('bell'));
  await phaser.run(() => {
    field.ada.destroy();
    field.npcs.bram.remove();
  });
  await expect(phaser.bubbles).toHaveCount(0);
  expect(await phaser.run(() => box.engine.nearestNpc)).toBeNull();
  await page.evaluate(() => game.destroy(true));
  await expect(page.locator('palaver-box')).toHaveCount(0);
});

test('a scene restarted in mid-conversation waits for its end, and fetches nothing', async ({ page, phaser }) => {
  await phaser.open();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await phaser.run(() => {
    box.engine.start('ada');
    field.scene.restart();
  });
  await expect.poll(() => phaser.status('field')).toBe('Paused');
  await phaser.run(() => box.engine.stop());
  expect([await phaser.status('field'), requests]).toEqual(['Active', []]);
  expect(await phaser.run(() => field.palaver.talkToNearest() === field.npcs.ada)).toBe(true);
});

test('a stopped scene stays stopped, and one that the game paused stays paused', async ({ phaser }) => {
  await phaser.open();
  for (const [order, status] of [
    ['pause', 'Paused'],
    ['resume', 'Active'],
    ['stop', undefined],
  ]) {
    await phaser.run((order) => {
      box.engine.start('ada');
      field.scene[order]();
    }, order);
    await phaser.run(() => box.engine.stop());
    expect(await phaser.status('field')).toBe(status);
  }
});

test("a sleeping scene's NPCs are away, and another scene may use their ids", async ({ page, phaser }) => {
  await phaser.open();
  await phaser.run(() => void field.scene.switch('inn'));
  await page.waitForFunction(() => window.inn);
  expect(await phaser.run(() => inn.palaver.engine === field.palaver.engine)).toBe(true);
  expect(await phaser.run(() => [field.npcs.ada.isPresent, inn.npcs.ada.canTalk])).toEqual([false, true]);
  await phaser.run(() => void inn.scene.wake('field').sleep());
  expect(await phaser.run(() => box.engine.nearestNpc === field.npcs.ada)).toBe(true);
});

test('so are those of a paused scene while another runs over it', async ({ page, phaser }) => {
  await phaser.open();
  await phaser.run(() => void field.scene.pause().launch('inn'));
  await page.waitForFunction(() => window.inn);
  expect(await phaser.run(() => [field.npcs.ada.isPresent, inn.npcs.ada.canTalk])).toEqual([false, true]);
  await phaser.run(() => void inn.scene.stop().resume('field'));
  expect(await phaser.run(() => field.npcs.ada.canTalk)).toBe(true);
});

for (const [how, during] of [
  ['launch', 'Paused'],
  ['switch', 'Sleeping'],
  ['start', undefined],
]) {
  test(`a minigame begun with scene.${how} runs and gets input while the talk waits`, async ({ page, phaser }) => {
    await phaser.open();
    await phaser.run((how) => {
      box.engine.defineAction('dice', () => new Promise((done) => field.scene[how]('dice', { done })));
      box.engine.start('bet');
    }, how);
    expect([await phaser.status('field'), await phaser.status('dice')]).toEqual([during, 'Active']);
    await page.keyboard.press('Space');
    await expect(phaser.line).toHaveText('You threw 6.');
    await phaser.run(() => void dice.scene.stop().run('field'));
    await expect.poll(() => phaser.status('field')).toBe('Paused');
    await page.keyboard.press('Enter');
    expect(await phaser.status('field')).toBe('Active');
  });
}

test("the box's sound follows the game's mute and blur", async ({ phaser }) => {
  await phaser.open();
  const states = [];
  for (const change of [
    () => void Object.assign(game.sound, { mute: true }),
    () => void Object.assign(game.sound, { mute: false, pauseOnBlur: true }),
    () => void dispatchEvent(new Event('blur')),
    () => void dispatchEvent(new Event('focus')),
  ]) {
    await phaser.run(change);
    states.push(await phaser.run(() => box.getAttribute('sound')));
  }
  expect(states).toEqual(['muted', null, 'paused', null]);
});

test('a tween stands still through a short talk', async ({ page, phaser }) => {
  await page.clock.install();
  await phaser.open();
  await stopClock(page);
  await page.evaluate(() => {
    window.tween = field.tweens.addCounter({ from: 0, to: 10_000, duration: 10_000 });
  });
  await page.clock.runFor(200);
  await page.evaluate(() => box.engine.start('ada'));
  await page.clock.runFor(400);
  const before = await page.evaluate(() => box.engine.stop() ?? tween.getValue());
  await page.clock.runFor(50);
  const moved = (await page.evaluate(() => tween.getValue())) - before;
  expect([moved > 0, moved < 100]).toEqual([true, true]);
});
