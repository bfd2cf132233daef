import type { Point } from 'palaver';
import type { Tussle } from './fishing-rules.js';

const picture = (name: string) => Object.assign(new Image(), { src: `assets/art/${name}.png` });
const [river, pike] = [picture('scenes/river'), picture('scenes/pike')];
const [player, nettle] = [picture('people/player'), picture('people/nettle')];
const pikeSize = { width: 56, height: 24 };
const surface = 35;

/** Draws the river bank, `time` seconds into the tussle. */
export function drawTussle(pen: CanvasRenderingContext2D, tussle: Tussle, isReeling: boolean, time: number): void {
  const { mood, distance, strain, outcome } = tussle;
  const cell = (image: HTMLImageElement, left: number, top: number, width: number, height: number, at: Point) => {
    if (image.naturalWidth)
      pen.drawImage(image, left, top, width, height, Math.round(at.x), Math.round(at.y), width, height);
  };
  /** A line of whole pixels, which hangs by `sag` in the middle. */
  const thread = (from: Point, to: Point, sag: number, colour: string) => {
    pen.fillStyle = colour;
    for (let along = 0; along <= 1; along += 1 / 160) {
      const y = from.y + (to.y - from.y) * along + sag * 4 * along * (1 - along);
      pen.fillRect(Math.round(from.x + (to.x - from.x) * along), Math.round(y), 1, 1);
    }
  };

  const frenzy = outcome ? 0 : { sulking: 0, stirring: 1, thrashing: 4 }[mood];
  const fish = {
    x: 30 + distance * 105 + Math.sin(time * 31) * frenzy * 0.6,
    y: (outcome === 'landed' ? 14 : 32 + distance * 32) + Math.sin(time * 2) * 2 + Math.sin(time * 17) * frenzy,
  };
  cell(river, 0, 0, river.width, river.height, { x: 0, y: 0 });
  // The third row of a person's sheet faces right.
  cell(nettle, 0, 60, 20, 30, { x: -4, y: 4 });
  cell(player, isReeling ? (Math.floor(time * 8) % 4) * 20 : 0, 60, 20, 30, { x: 8, y: 5 });
  const beat = Math.floor(time * (3 + frenzy * 3)) % 2;
  cell(pike, (frenzy > 1 ? beat * 2 : beat) * pikeSize.width, 0, pikeSize.width, pikeSize.height, fish);

  const tip = { x: 42, y: 6 + strain * 16 };
  for (const x of [20, 21]) thread({ x, y: 25 }, tip, -strain * 7, '#5e3a38');
  if (outcome === 'snapped' || outcome === 'escaped') thread(tip, { x: 46, y: surface }, 3, '#fdf5dc');
  else thread(tip, { x: fish.x + 3, y: fish.y + 13 }, isReeling ? 0 : 9, strain > 0.75 ? '#ff5a4a' : '#fdf5dc');

  pen.fillStyle = '#e0f7f2';
  for (let bubble = 0; bubble < frenzy * 5; bubble++) {
    const y = fish.y + 10 - ((time * 45 + bubble * 7) % (fish.y - surface + 18));
    pen.fillRect(Math.round(fish.x + ((bubble * 23) % 50)), Math.round(y), 1 + (bubble % 2), 1 + (bubble % 2));
  }
}
