import type * as Phaser from 'phaser';
import { translate } from './language.js';

const shownMilliseconds = 2200;
let timer = 0;

/** Shows a short message over a sprite's head. It is page text, so that it is sharp and screen readers say it. */
export function showNote(text: string, sprite: Phaser.GameObjects.Sprite): void {
  const note = document.getElementById('note') as HTMLElement;
  const { cameras, scale } = sprite.scene;
  note.style.setProperty('--x', `${(sprite.x - cameras.main.scrollX) * scale.zoom}px`);
  note.style.setProperty('--y', `${(sprite.y - sprite.height - cameras.main.scrollY) * scale.zoom}px`);
  note.textContent = translate(text);
  clearTimeout(timer);
  timer = window.setTimeout(hideNote, shownMilliseconds);
}

export function hideNote(): void {
  document.getElementById('note')?.replaceChildren();
}
