import type { Actor, Stage } from 'palaver';
import { createPart } from '../view/dom.js';
import type { Pictures } from './pictures.js';

const FADE_MS = 700;
const STEP_MS = 350;

const offstage = (side: string): Keyframe => ({
  opacity: 0,
  translate: side === 'left' ? '-18% 0' : side === 'right' ? '18% 0' : '0 4%',
});

/** The stage's elements, and the animations from one state of them to the next. */
export class Scenery {
  readonly #backdrop = createPart('div', 'backdrop');
  readonly #cast = createPart('div', 'cast');
  readonly #curtain = createPart('div', 'curtain', { hidden: '' });
  // The line says who speaks, and the pictures only illustrate it.
  readonly element = createPart('div', 'stage', { 'aria-hidden': 'true' }, this.#backdrop, this.#cast, this.#curtain);
  readonly #pictures: Pictures;
  #background: HTMLImageElement | null = null;
  #figures = new Map<string, HTMLElement>();
  #dark = false;
  #still = false;
  #moves: Promise<unknown>[] = [];

  constructor(pictures: Pictures) {
    this.#pictures = pictures;
  }

  /** Resolves when the animations end. */
  draw(stage: Stage): Promise<unknown> {
    const still = stage.instant || matchMedia('(prefers-reduced-motion: reduce)').matches;
    const fromBlack = this.#dark || stage.fade === 'in';
    this.#moves = [];
    // Behind the curtain the scene is changed at once, so that the old one is never glimpsed.
    this.#still = still || fromBlack;
    if (this.#still) for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
    this.#drawBackground(stage.background?.url);
    this.#drawCast(stage.actors);
    this.#still = still;
    this.#drawCurtain(fromBlack, stage.dark);
    return Promise.all(this.#moves);
  }

  #drawBackground(url: string | null | undefined): void {
    const picture = url ? this.#pictures.get(url) : null;
    const before = this.#background;
    // While a background is late or missing, the last one is better than a glimpse of the game.
    if ((url && !picture) || picture?.src === before?.src) return;
    this.#background = picture?.cloneNode() as HTMLImageElement | null;
    if (this.#background) {
      this.#background.part.value = 'background';
      this.#backdrop.append(this.#background);
      this.#move(this.#background, [{ opacity: 0 }, {}], FADE_MS, () => before?.remove());
    } else if (before) {
      this.#move(before, [{}, { opacity: 0 }], STEP_MS, () => before.remove());
    }
  }

  #drawCast(actors: Actor[]): void {
    const leaving = this.#figures;
    this.#figures = new Map();
    for (const actor of actors) {
      const key = `${actor.side} ${actor.id}`;
      const picture = actor.portrait && this.#pictures.get(actor.portrait.url);
      let figure = leaving.get(key);
      // Whoever lacks one face keeps the last.
      if (!actor.portrait || !(picture || figure)) continue;
      if (!figure) {
        figure = this.#cast.appendChild(createPart('div', 'actor', { 'data-side': actor.side }));
        this.#move(figure, [offstage(actor.side), {}], STEP_MS);
      }
      leaving.delete(key);
      this.#figures.set(key, figure);
      const listening = !actor.speaking && actors.some(({ speaking }) => speaking);
      figure.part.value = `actor ${actor.side}${actor.speaking ? ' speaking' : listening ? ' listening' : ''}`;
      figure.toggleAttribute('data-mirrored', actor.mirrored);
      if (!picture) continue;
      const { url: _, ...cell } = actor.portrait;
      const shape = (picture.naturalWidth * cell.rows) / (picture.naturalHeight * cell.columns);
      for (const [name, value] of Object.entries({ ...cell, shape }))
        figure.style.setProperty(`--_${name}`, `${value}`);
      if (figure.querySelector('img')?.src !== picture.src) {
        figure.replaceChildren(createPart('div', 'portrait', {}, picture.cloneNode()));
      }
    }
    for (const figure of leaving.values()) {
      this.#move(figure, [{}, offstage(figure.dataset.side as string)], STEP_MS, () => figure.remove());
    }
  }

  #drawCurtain(fromBlack: boolean, dark: boolean): void {
    this.#dark = dark;
    if (fromBlack === dark) return;
    this.#curtain.hidden = false;
    this.#move(this.#curtain, [{ opacity: +fromBlack }, { opacity: +dark }], FADE_MS, () => {
      this.#curtain.hidden = !this.#dark && this.#curtain.getAnimations().length === 0;
    });
  }

  #move(element: Element, frames: Keyframe[], duration: number, done = (): void => {}): void {
    if (this.#still) done();
    else this.#moves.push(element.animate(frames, { duration, easing: 'ease-in-out' }).finished.then(done, done));
  }
}
