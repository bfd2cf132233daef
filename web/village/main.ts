import type { PalaverBox } from 'palaver/element';
import { PalaverPlugin } from 'palaver/phaser';
import * as Phaser from 'phaser';
import { defineActions } from './actions.js';
import { drawHud } from './hud.js';
import { offerLanguages, write } from './language.js';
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

await scene.arrival.catch((cause: unknown) => {
  write(element('#loading'), 'Part of the village did not load. Reload to try again.');
  throw cause;
});
element('#loading').hidden = true;
const { engine } = scene.palaver;
const progress = new Progress(engine, scene);
defineActions(box, engine, scene, progress);
engine.on('change', () => drawHud(engine));
runTitle(box, progress);
