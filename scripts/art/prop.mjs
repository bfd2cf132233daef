import { Picture, shadow } from './picture.mjs';

/**
 * Something that a map can place. Positions are from its foot, which is the middle of the line that it stands on.
 * @typedef {object} Prop
 * @property {Picture[]} frames
 * @property {[number, number]} foot Where the foot is in a frame.
 * @property {number} [frameRate]
 * @property {number[][]} [solid] Rectangles that block the way: x, y, width and height.
 * @property {number[]} [deck] A rectangle that can be walked on whatever lies below.
 * @property {boolean} [flat] Whether it lies on the ground, under everything else.
 * @property {{ kind: string, x: number, y: number }[]} [parts] Other props that move on it, such as smoke.
 */

const margin = 12;

/**
 * Outlines a drawing and stands it on its shadow.
 * @param {number} width
 * @param {number} height
 * @param {(picture: Picture, frame: number) => unknown} draw
 * @param {{ base?: [number, number], cast?: 'round' | 'block', spread?: number, frames?: number }
 *   & Pick<Prop, 'frameRate' | 'parts' | 'solid'>} [options] `base` is the width and depth of the ground it blocks.
 * @returns {Prop}
 */
export function standing(width, height, draw, { base, cast = 'round', spread = width / 2, frames = 1, ...rest } = {}) {
  const [x, y] = [margin + Math.floor(width / 2), height + 1];
  const [across, depth] = base ?? [0, 0];
  const pictures = Array.from({ length: frames }, (_, frame) => {
    const drawing = new Picture(width, height);
    draw(drawing, frame);
    const picture = new Picture(width + margin * 2, height + margin);
    if (cast === 'round' && spread) picture.oval(x + spread / 6, y - 1, spread, Math.max(2, spread * 0.4), shadow);
    if (cast === 'block') {
      const reach = Math.min(11, depth);
      picture.rect(x - across / 2, y - depth, across + reach, depth + 4, (i, j) =>
        i > j - depth && i - across < Math.min(j, depth + 6 - j) ? shadow : undefined,
      );
    }
    return picture.paste(margin, 1, drawing).outlined();
  });
  return { frames: pictures, foot: [x, y], solid: base && [[-across / 2, -depth, across, depth]], ...rest };
}

/**
 * A drawing with no outline or shadow.
 * @param {number} width
 * @param {number} height
 * @param {(picture: Picture, frame: number) => unknown} draw
 * @param {{ frames?: number } & Partial<Omit<Prop, 'frames'>>} [options]
 * @returns {Prop}
 */
export function plain(width, height, draw, { frames = 1, ...rest } = {}) {
  const pictures = Array.from({ length: frames }, () => new Picture(width, height));
  pictures.forEach(draw);
  return { frames: pictures, foot: [width >> 1, height], ...rest };
}
