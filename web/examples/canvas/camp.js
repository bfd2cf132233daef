const { startLoop } = /** @type {typeof import('palaver/element')} */ (Reflect.get(window, 'Palaver'));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const box = /** @type {import('palaver/element').PalaverBox} */ (document.querySelector('palaver-box'));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
const shore = Object.assign(new Image(), { src: 'shore.svg' });
const player = { x: 200, y: 900, width: 110, height: 190, cloak: '#e8c468' };
const maren = { ...player, x: 720, y: 820, cloak: '#d9705f' };
const tobit = { ...player, x: 1080, y: 830, cloak: '#5fa8a0' };
let goal = player.x;
let time = 0;

/** @type {(color: string, outline: string) => void} */
const fill = (color, outline) => Object.assign(pen, { fillStyle: color }).fill(new Path2D(outline));

/** @param {number} seconds */
function update(seconds) {
  const push = Number(loop.keys.has('ArrowRight')) - Number(loop.keys.has('ArrowLeft'));
  if (push) goal = Math.max(60, Math.min(player.x + 30 * push, 1540));
  player.x += Math.sign(goal - player.x) * Math.min(Math.abs(goal - player.x), 380 * seconds);
  time += seconds;
}

function draw() {
  pen.drawImage(shore, 0, 0);
  const sway = 12 * Math.sin(7 * time);
  fill('#f2803c', `M900 815c-80 0-45-75 ${sway}-135c10 55 ${75 - sway} 135 ${-sway} 135`);
  fill('#ffdf8a', `M900 815c-40 0-25-40 ${-sway}-75c10 30 ${40 + sway} 75 ${sway} 75`);
  for (const { x, y, cloak } of [maren, tobit, player]) {
    const head = y - 128 + 3 * Math.sin(2 * time + x / 20);
    const look = x < 900 ? 8 : -8;
    fill('#0005', `M${x - 62} ${y}a62 13 0 1 0 0-1z`);
    fill(cloak, `M${x - 52} ${y}q4-90 30-112h44q26 22 30 112q-52 14-104 0`);
    fill(cloak, `M${x - 44} ${head}q0-44 ${44 - look}-62q${44 + look} 18 ${44 + look} 62a44 36 0 0 1-88 0`);
    fill('#f6d7b8', `M${x + look - 28} ${head}a28 26 0 1 0 0-1z`);
    for (const eye of [-13, 9]) fill('#2a1f3d', `M${x + 1.4 * look + eye} ${head}a3 5 0 1 0 0-1z`);
  }
}

await shore.decode();
const loop = await startLoop(box, { canvas, player, update, draw });
loop.addNpc(maren, 'maren');
loop.addNpc(tobit, 'tobit');
addEventListener('keydown', ({ code, repeat }) => code === 'KeyE' && !repeat && loop.talkToNearest());
canvas.addEventListener('click', ({ offsetX }) => {
  goal = box.open ? player.x : (offsetX * canvas.width) / canvas.clientWidth;
});

export {};
