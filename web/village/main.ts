import 'palaver/element';
import type { PalaverBox } from 'palaver/element';
import * as Phaser from 'phaser';
import { fillWindow } from './screen.js';
import { VillageScene } from './village-scene.js';

const box = document.querySelector('palaver-box') as PalaverBox;
// After a failed load the box shows why, and the game starts with the first load that works.
await box.ready.catch(() => new Promise((resolve) => box.addEventListener('palaver-load', resolve, { once: true })));
const { engine } = box;
if (!engine) throw new Error('The dialogue box left the page before the game started.');

// The instructions have done their job once the player has found someone to talk to.
engine.on('pause', () => document.body.classList.add('has-talked'));

const game = new Phaser.Game({
  parent: 'world',
  pixelArt: true,
  banner: false,
  audio: { noAudio: true },
  scene: new VillageScene(engine),
  callbacks: { postBoot: fillWindow },
});

// For the browser's console and the tests.
Object.assign(window, { game });
