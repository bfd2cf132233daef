import { downward, fill, glow, inked, line, moved, oval, within } from './svg.mjs';

/** @typedef {{ skin: string, shade: string, ink: string, iris: string, gleam: string, brow: string, lashes: boolean }} Looks */
/** @typedef {keyof typeof moods} Mood */

const LASH = '#2a1620';
const HEAD =
  'M205 190C200 100 402 96 403 195C405 228 402 248 398 268C392 304 352 344 322 352C290 351 236 324 217 282C208 256 205 220 205 190Z';

/** `open` is the eyes' height, `slant` lifts the brows' inner ends, and `tilt` turns the head. */
export const moods = {
  calm: { open: 0.92, gaze: 3, lift: 0, slant: 0, blush: 0.4, tilt: 0, mouth: 'M301 308Q318 317 334 306' },
  glad: {
    open: 0,
    gaze: 0,
    lift: 5,
    slant: 4,
    blush: 0.75,
    tilt: -4,
    mouth: 'M296 302Q318 307 339 300C337 333 303 336 296 302Z',
  },
  worried: { open: 0.8, gaze: -5, lift: 1, slant: 15, blush: 0.55, tilt: 4, mouth: 'M305 314Q318 307 331 313' },
  startled: {
    open: 1.18,
    gaze: 1,
    lift: 11,
    slant: 6,
    blush: 0.3,
    tilt: -2,
    mouth: 'M308 313C308 298 329 298 329 313C329 332 308 332 308 313Z',
  },
  wry: { open: 0.64, gaze: 6, lift: -3, slant: -9, blush: 0.35, tilt: 2, mouth: 'M303 312Q323 315 336 303' },
};

/** @type {(looks: Looks) => string} */
export const faceGradients = ({ iris, gleam }) =>
  downward('iris', [0.1, LASH], [0.5, iris], [1, gleam]) + glow('blush', '#f0566a');

/**
 * The outer corner is to the left. `side` is -1 for the eye that is drawn mirrored, so that both look one way.
 * @type {(looks: Looks, mood: Mood, side: number) => string}
 */
function eye(looks, mood, side) {
  const { open, gaze, lift, slant } = moods[mood];
  const thickness = looks.lashes ? 4 : 8;
  const brow = moved(
    `translate(0 ${-37 - lift}) rotate(${-slant})`,
    fill(`M-29 5Q-4 -9 23 -1l1 ${thickness}Q-4 ${thickness - 8} -29 5Z`, looks.brow),
  );
  if (open === 0) return brow + fill('M-29 9C-18 -16 14 -16 25 8C12 -7 -14 -7 -29 9Z', LASH);
  const top = -21 * open;
  const white = `M-26 3C-20 ${top} 14 ${top - 3} 24 4C19 20 -17 21 -26 3Z`;
  const x = gaze * side;
  const size = open > 1 ? 0.84 : 1;
  const ball =
    oval(x, 0, 14.5 * size, 18 * size, 'url(#iris)') +
    oval(x, -1, 6 * size, 8.5 * size, LASH) +
    oval(0, top - 1, 34, 13, '#5a3050', 0.25) +
    oval(x + 6 * side, -4, 4.2, 4.6, '#fff') +
    oval(x - 6 * side, 9, 2.2, 1.8, '#fff', 0.8);
  return (
    brow +
    fill(white, '#fffaf6') +
    within(`${mood}${side}`, white, ball) +
    fill(`M-30 3C-23 ${top - 6} 16 ${top - 8} 26 5C14 ${top} -17 ${top + 2} -24 9Z`, LASH) +
    (looks.lashes ? fill(`M-24 3L-37 -6L-25 -4L-30 ${top * 0.7}L-16 ${top * 0.5}Z`, LASH) : '') +
    line(`M-16 ${top - 3}Q2 ${top - 9} 18 ${top}`, looks.ink, 1.4, 0.55) +
    line('M-17 15Q-4 19 9 17', looks.ink, 1.6, 0.7)
  );
}

/** @type {(looks: Looks) => string} */
export const neck = ({ skin, shade, ink }) =>
  inked('M256 300L254 384L236 410L304 470L358 410L336 384L334 330Z', skin, ink) +
  fill('M257 300L256 352Q292 384 335 378L333 330Z', shade);

/**
 * A head turned a little to the right. `fringe` is the outline of what shades the forehead.
 * @type {(looks: Looks, mood: Mood, fringe: string) => string}
 */
export function face(looks, mood, fringe) {
  const { skin, shade, ink } = looks;
  const { mouth, blush } = moods[mood];
  const shading =
    fill('M200 170L232 190C222 250 240 312 310 354L200 350Z', shade, 0.7) +
    moved('translate(-3 13)', fill(fringe, shade)) +
    oval(260, 282, 44, 27, 'url(#blush)', blush) +
    oval(376, 280, 34, 25, 'url(#blush)', blush);
  const lips = mouth.endsWith('Z')
    ? inked(mouth, '#7a2636', ink) +
      within(`mouth-${mood}`, mouth, oval(317, 329, 15, 11, '#ee8088') + oval(318, 300, 24, 9, '#fff'))
    : line(mouth, ink, 2.8) + oval(319, 323, 8, 2.4, shade);
  return (
    inked('M214 236C190 214 184 262 204 280Q214 288 222 282Z', shade, ink) +
    line('M208 246Q196 244 206 268', ink, 1.6, 0.6) +
    fill(HEAD, skin) +
    within(`head-${mood}`, HEAD, shading) +
    line(HEAD, ink) +
    moved('translate(270 242)', eye(looks, mood, 1)) +
    moved('translate(364 241) scale(-.86 1)', eye(looks, mood, -1)) +
    fill('M325 258Q322 276 315 283L326 287L331 281Z', shade, 0.8) +
    line('M330 275l3 7l-7 5', ink, 1.8, 0.8) +
    lips
  );
}

/** @type {(mood: Mood, body: string) => string} */
export const tilted = (mood, body) => moved(`rotate(${moods[mood].tilt} 298 350)`, body);
