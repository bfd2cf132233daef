import type { PalaverBox } from 'palaver/element';
import { PalaverPlugin } from 'palaver/phaser';
import * as Phaser from 'phaser';
import { defineActions } from './actions.js';
import { drawHud } from './hud.js';
import { offerLanguages } from './language.js';
import { element } from './page.js';
import { Progress } from './progress.js';
import { fillWindow } from './screen.js';
import { runTitle } from './title.js';
import { VillageScene } from './village-scene.js';

const box = element<PalaverBox>('palaver-box');
offerLanguages(box);
// After a failed load the box shows why, and the game starts with the first load that works.
await box.ready.catch(() => new Promise((resolve) => box.addEventListener('palaver-load', resolve, { once: true })));

const scene = new VillageScene();
const game = new Phaser.Game({
  parent: 'world',
  pixelArt: true,
  banner: false,
  backgroundColor: '#2a1f33',
  audio: { noAudio: true },
  plugins: { scene: [{ key: 'palaver', plugin: PalaverPlugin, mapping: 'palaver' }] },
  scene,
  callbacks: { postBoot: fillWindow },
});
// For the browser's console and the tests.
Object.assign(window, { game });

await scene.arrival;
const { engine } = scene.palaver;
defineActions(box, engine, scene);
engine.on('change', () => drawHud(engine));
// The instructions have done their job once the first goal is met.
engine.on('change', ({ name }) => {
  if (name === 'goal') document.body.classList.remove('is-new');
});
runTitle(box, new Progress(engine, scene));
