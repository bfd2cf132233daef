// A frame's work for a crowd: every NPC and the player move, and the engine ticks.
import { createEngine } from 'palaver';
import { interleavedMedians, timed } from '../measure.mjs';
import { count, duration, printTable, ratio, verdict } from '../table.mjs';

const frame = 1000 / 60;
const framesASample = 100;
const spacing = 60;

const barks = { approach: ['Hello.', 'Good day.'], idle: ['Hm.', 'What weather.'] };
const elements = { a: { speaker: 'cook', npc: 'Heard the news?', followup: 'b' }, b: { speaker: 'guard', npc: 'No.' } };
const story = JSON.stringify({
  npcs: { cook: { barks }, guard: { barks } },
  talks: { news: { between: ['cook', 'guard'] } },
  ambient: { maxBubbles: 50 },
  conversations: { news: { start: 'a', elements } },
});

/** A square town, as dense at any size, where everyone paces about and the player walks in a circle. */
async function town(size) {
  const engine = await createEngine({ seed: 1 });
  engine.load({ 'town.json': story });
  const side = Math.ceil(Math.sqrt(size));
  const people = Array.from({ length: size }, (_, index) => ({
    npc: engine.addNpc(`npc ${index}`, { profile: index % 2 ? 'cook' : 'guard' }),
    x: ((index % side) - side / 2) * spacing,
    y: (Math.floor(index / side) - side / 2) * spacing,
    stride: (index % 41) - 20,
  }));
  let time = 0;
  let bubbles = 0;
  engine.on('bubble', ({ showing }) => {
    bubbles += showing;
  });
  function play() {
    for (let played = 0; played < framesASample; played++) {
      time += frame;
      const swing = Math.sin(time / 900);
      for (const { npc, x, y, stride } of people) npc.moveTo(x + stride * swing, y - stride * swing);
      engine.movePlayer(500 * Math.cos(time / 5000), 500 * Math.sin(time / 5000));
      engine.tick(frame);
    }
  }
  return { engine, sample: async () => (await timed(play)).ms / framesASample, bubbles: () => count(bubbles) };
}

export async function ambient() {
  const towns = [await town(1000), await town(10_000)];
  const [small, large] = await interleavedMedians(
    towns.map(({ sample }) => sample),
    { warmUps: 5, rounds: 31 },
  );
  const budget = frame / 100;
  printTable(
    'A tick with moving NPCs, position updates included',
    ['NPCs', 'Bubbles shown', 'A frame', 'Measured', 'Target', ''],
    [
      [
        '1,000',
        towns[0].bubbles(),
        duration(small),
        ...verdict(`${((100 * small) / frame).toFixed(2)}% of 60 Hz`, '< 1%', small < budget),
      ],
      [
        '10,000',
        towns[1].bubbles(),
        duration(large),
        ...verdict(ratio(large / small), 'about 10× (≤ 12×)', large <= 12 * small),
      ],
    ],
  );
  for (const { engine } of towns) engine.dispose();
}
