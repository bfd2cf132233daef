import { Tape } from '../../scripts/sound/synth.mjs';
import { expect, steps, test } from './stage-page.mjs';

const music = { song: { clear: '500.wav', muffled: '1000.wav' }, other: '2000.wav' };

// `500.wav` is a minute of that pitch. The page's real nodes are watched, and what reaches the speakers is analysed.
test.beforeEach(async ({ page }) => {
  await page.route(/\/\d+\.wav$/, (route) => {
    const hertz = Number(/(\d+)\.wav$/.exec(route.request().url())[1]);
    return route.fulfill({
      body: new Tape(60, 8000).add(0, 60, (time) => Math.sin(2 * Math.PI * hertz * time)).wav(0.5),
    });
  });
  await page.addInitScript(() => {
    Object.assign(window, { contexts: [], starts: [], tones: [] });
    window.AudioContext = class extends AudioContext {
      ear = new AnalyserNode(this, { smoothingTimeConstant: 0 });
      constructor() {
        super();
        contexts.push(this);
      }
      get destination() {
        return this.ear;
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when, offset) {
      starts.push({ when, offset, loop: this.loop });
      start.call(this, when, offset);
    };
    OscillatorNode.prototype.start = function (when) {
      tones.push(`${this.type} ${this.frequency.value}`);
      AudioScheduledSourceNode.prototype.start.call(this, when);
    };
  });
});

const heard = (page) =>
  page.evaluate(() => {
    const levels = new Float32Array(1024).fill(-200);
    contexts[0]?.ear.getFloatFrequencyData(levels);
    return [500, 1000, 2000].filter((hertz) => levels[Math.round((hertz * 2048) / contexts[0]?.sampleRate)] > -55);
  });
const expectToHear = (page, pitches) => expect.poll(() => heard(page), { intervals: [50] }).toEqual(pitches);

async function play(page, theatre, story) {
  await theatre.load({ music, key: 'a', ...story });
  await page.mouse.click(600, 40);
  await theatre.call('start', 'a');
}

test('a story without sound makes no audio context', async ({ page, theatre }) => {
  await play(page, theatre, steps({ speaker: 'Ann', npc: 'Hello there.' }));
  await expect(theatre.part('continue')).toBeVisible();
  expect(await page.evaluate(() => contexts.length)).toBe(0);
});

for (const [name, gesture] of Object.entries({
  click: (page) => page.mouse.click(600, 40),
  key: (page) => page.keyboard.press('ArrowDown'),
})) {
  test(`music asked for early starts at the first ${name}, with no warning`, async ({ page }) => {
    const messages = [];
    page.on('console', (message) => messages.push(message.text()));
    page.on('pageerror', (error) => messages.push(error.message));
    // Whatever Playwright evaluates counts as a gesture, so the page starts by itself.
    await page.addInitScript(
      (story) => {
        addEventListener('load', async () => {
          await box.load({ 'a.json': story });
          box.engine.start('a');
          requestAnimationFrame(() => console.log(`${contexts.length} contexts`));
        });
      },
      JSON.stringify({ music, key: 'a', ...steps({ stage: { music: 'song' }, npc: 'A' }) }),
    );
    await page.goto('/fixtures/stage/index.html');
    await expect.poll(() => messages).toEqual(['0 contexts']);
    await gesture(page);
    await expectToHear(page, [500]);
    expect(messages).toHaveLength(1);
  });
}

test('music carries on across scenes, and another mix takes over at the same position', async ({ page, theatre }) => {
  await play(page, theatre, steps({ stage: { music: 'song' }, npc: 'A' }, { stage: { mix: 'muffled' }, npc: 'B' }));
  await expectToHear(page, [500]);
  await theatre.call('start', 'a');
  await theatre.call('advance');
  await expectToHear(page, [1000]);
  await theatre.call('playMusic', 'other');
  await expectToHear(page, [2000]);
  const [first, mix, other] = await page.evaluate(() => starts);
  expect(first).toMatchObject({ offset: 0, loop: true });
  expect(mix.offset).toBeGreaterThan(0);
  expect(mix.offset).toBeCloseTo(mix.when - first.when, 4);
  expect(other.offset).toBe(0);
});

test('paused music is silent, and resumes where it was', async ({ page, theatre }) => {
  await play(page, theatre, steps({ stage: { music: 'song' }, npc: 'A' }));
  await expectToHear(page, [500]);
  const [before, after] = await page.evaluate(() => {
    const before = contexts[0].currentTime;
    box.engine.pauseMusic();
    return [before, contexts[0].currentTime];
  });
  await expectToHear(page, []);
  await theatre.call('resumeMusic');
  await expectToHear(page, [500]);
  const [first, resumed] = await page.evaluate(() => starts);
  expect(first.when + resumed.offset).toBeGreaterThan(before - 0.001);
  expect(first.when + resumed.offset).toBeLessThan(after + 0.001);
});

test('a voice stops with its line, and a stage sound plays on', async ({ page, theatre }) => {
  await play(
    page,
    theatre,
    steps({ npc: 'A', voice: '500.wav', stage: { sound: '2000.wav' } }, { npc: 'B', voice: '1000.wav' }),
  );
  await expectToHear(page, [500, 2000]);
  await theatre.call('advance');
  await expectToHear(page, [1000, 2000]);
  await theatre.call('stop');
  await expectToHear(page, [2000]);
});

test('volumes and mute apply, and removing the box closes its context', async ({ page, theatre }) => {
  await play(page, theatre, steps({ stage: { music: 'song' }, npc: 'A', voice: '1000.wav' }));
  await expectToHear(page, [500, 1000]);
  const set = (settings) => page.evaluate((settings) => Object.assign(box, { settings }) && null, settings);
  await set({ music: 0 });
  await expectToHear(page, [1000]);
  await set({ muted: true });
  await expectToHear(page, []);
  await page.evaluate(() => box.remove());
  await expect.poll(() => page.evaluate(() => contexts[0].state)).toBe('closed');
});

test('each character blips with its own tone or sample', async ({ page, theatre }) => {
  const characters = { ann: { blip: { pitch: 300, wave: 'square' } }, bo: { blip: '2000.wav' } };
  await play(page, theatre, {
    characters,
    ...steps({ speaker: 'ann', npc: 'Well, well.' }, { speaker: 'bo', npc: 'Quite so.' }),
  });
  await expect.poll(() => page.evaluate(() => tones[0])).toBe('square 300');
  await theatre.call('advance');
  await expectToHear(page, [2000]);
});

test('a missing sound is reported once, and the talk goes on', async ({ page, theatre }) => {
  await play(
    page,
    theatre,
    steps({ npc: 'A', voice: 'gone.wav' }, { npc: 'B', voice: 'gone.wav', stage: { sound: '500.wav' } }),
  );
  await expect.poll(theatre.faults).toEqual(['missing-sound']);
  await theatre.call('advance');
  await expectToHear(page, [500]);
  expect(await theatre.faults()).toEqual(['missing-sound']);
});

test('the game can mute or pause the sound', async ({ page, theatre }) => {
  await play(page, theatre, steps({ stage: { music: 'song' }, npc: 'A' }));
  await expectToHear(page, [500]);
  await page.evaluate(() => box.setAttribute('sound', 'muted'));
  await expectToHear(page, []);
  await page.evaluate(() => box.setAttribute('sound', 'paused'));
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => page.evaluate(() => contexts[0].state)).toBe('suspended');
  await page.evaluate(() => box.removeAttribute('sound'));
  await expectToHear(page, [500]);
});
