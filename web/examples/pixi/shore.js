const { Crowd } = /** @type {typeof import('palaver/element')} */ (Reflect.get(window, 'Palaver'));
const { Application, Assets, Graphics, Sprite } = /** @type {typeof import('pixi.js')} */ (Reflect.get(window, 'PIXI'));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const box = /** @type {import('palaver/element').PalaverBox} */ (document.querySelector('palaver-box'));

const app = new Application();
await Promise.all([app.init({ canvas, width: 1600, height: 1000, antialias: true }), box.ready]);
const shore = app.stage.addChild(new Sprite(await Assets.load('../canvas/shore.svg')));

/** @type {(x: number, y: number, cloak: string) => import('pixi.js').Graphics} */
function addFigure(x, y, cloak) {
  const figure = new Graphics({ x, y, eventMode: 'static' }).ellipse(0, 0, 62, 13).fill('#0005');
  figure.poly([-52, 0, -22, -112, 22, -112, 52, 0]).circle(0, -136, 44).fill(cloak);
  figure.circle(0, -130, 27).fill('#f6d7b8').circle(-11, -130, 4).circle(11, -130, 4).fill('#2a1f3d');
  return app.stage.addChild(figure);
}

/** @type {import('palaver/element').CrowdView<import('pixi.js').Graphics>} */
const view = { canvas, positionOf: (figure) => figure.position, areaOf: (figure) => figure.getBounds() };
const crowd = new Crowd(box, view);
for (const [id, figure] of Object.entries({
  maren: addFigure(720, 820, '#d9705f'),
  tobit: addFigure(1080, 830, '#5fa8a0'),
})) {
  const npc = crowd.add(figure, id);
  figure.on('pointertap', () => {
    if (crowd.talkTo(npc) === 'too-far') goal = figure.x - 120;
  });
}
const player = addFigure(200, 900, '#e8c468');
crowd.player = player;
let goal = player.x;
shore.eventMode = 'static';
shore.on('pointertap', ({ global }) => {
  if (!box.open) goal = global.x;
});

app.ticker.add(({ deltaMS }) => {
  if (!box.open) player.x += Math.sign(goal - player.x) * Math.min(Math.abs(goal - player.x), 0.38 * deltaMS);
  crowd.report();
  box.engine?.tick(deltaMS);
  crowd.draw();
});

export {};
