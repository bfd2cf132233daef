// Animals, and the small things that move by themselves.
import { amber, ink, leaf, plaster, red, stone, water, wood } from './palette.mjs';
import { Picture } from './picture.mjs';
import { plain, standing } from './prop.mjs';

const coat = { w: plaster[4], s: plaster[2], r: red[2], o: amber[3], d: amber[2], k: ink, g: leaf[2], b: wood[3] };

/** @type {(poses: string[], order: number[]) => (p: Picture, frame: number) => unknown} */
const posed = (poses, order) => (p, frame) => p.stamp(0, 0, poses[order[frame] ?? 0] ?? '', coat);

const hen = [
  '......rr.. ......ww.. w....wwko. ww...wwr.. wwwwwwww.. swsswwww.. .swwwws... ..ssss.... ...o.o....',
  '.......... .......... .w........ www....... wwwwww.... swsswwwrr. .swwwwwww. ..sssswkw. ...o.o..o.',
];
const cat = [
  '.o..o....... .oooo....... okookodod... owwoooodod.. .wwoooooood. .wwooooood.d .w.w.oooodd.',
  '.o..o....... .oooo......d odoododod..d owwoooodod.d .wwooooooodd .wwooooood.. .w.w.ooood..',
];
const duck = '.gg...... okg...... .ww....w. .bbbssww. .bbssssw. ..sssss..';

/** @type {(p: Picture, frame: number) => void} */
function drawDuck(p, frame) {
  p.oval(7, 8, 5.5 + (frame % 2), 2.5, water[4]).oval(7, 8, 4.5 + (frame % 2), 1.5, water[2]);
  p.paste(1, frame >> 1, new Picture(11, 8).stamp(1, 1, duck, coat).outlined());
}

/** @type {(p: Picture, frame: number) => void} */
function drawSmoke(p, frame) {
  for (let puff = 3; puff >= 0; puff--) {
    const age = (puff + frame / 8) / 4;
    const radius = 1.5 + Math.sin(age ** 1.4 * Math.PI) * 2.8 - age;
    const x = 10 + age * age * 7 + Math.sin(age * 7) * 1.5;
    p.oval(x, 30 - age * 28, radius, radius, (u, v) => (u + v > 0.5 ? stone[4] : stone[5]));
  }
}

/** @type {(p: Picture, frame: number) => void} */
function drawRipple(p, frame) {
  const shape = ['...a', '..aaa', '.aabaa a.....a', '....... aa...aa', '....... a.....a'][frame];
  p.stamp(0, frame >> 1, shape ?? '', { a: water[4], b: water[5] });
}

/** @type {(p: Picture, frame: number) => void} */
function drawButterfly(p, frame) {
  const turn = (frame / 48) * Math.PI * 2;
  const shape = frame % 2 ? '.aka. .bkb.' : 'aa.aa aakaa .bkb.';
  p.stamp(13 + Math.cos(turn) * 12, 6 + Math.sin(turn * 2) * 5, shape, { a: amber[5], b: amber[3], k: wood[1] });
}

export const life = {
  hen: standing(10, 9, posed(hen, [0, 0, 0, 0, 1, 0, 1]), { frames: 7, frameRate: 4, spread: 4 }),
  cat: standing(12, 7, posed(cat, [0, 0, 0, 1]), { frames: 4, frameRate: 1.5 }),
  duck: plain(14, 12, drawDuck, { frames: 4, frameRate: 2 }),
  smoke: plain(20, 32, drawSmoke, { frames: 8, frameRate: 6 }),
  ripple: plain(7, 4, drawRipple, { frames: 9, frameRate: 5, flat: true }),
  butterfly: plain(31, 15, drawButterfly, { frames: 48, frameRate: 8, foot: [15, 26] }),
  destination: plain(
    12,
    8,
    (p, frame) => p.oval(6, 4, 6 - frame, 4 - frame, (u, v) => (u * u + v * v > 0.4 ? plaster[4] : undefined)),
    { frames: 2, frameRate: 4, flat: true, foot: [6, 4] },
  ),
};
