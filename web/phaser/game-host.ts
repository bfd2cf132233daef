import { isTyping, type PalaverBox } from 'palaver/element';
import type * as Phaser from 'phaser';

/** What the host asks of each scene's plugin. */
export interface HostedScene {
  /** Whether it is running, and has a player or NPCs. */
  isInPlay(): boolean;
  step(): void;
  /** Another scene has the player now, whose coordinates mean nothing to a paused one's NPCs. */
  makeWay(): void;
  draw(): void;
  onPause(): void;
  onResume(): void;
}

/** One that is no URL stays as it is, for the box to report. */
function absolute(url: string, base: string): string {
  try {
    return new URL(url, base).href;
  } catch {
    return url;
  }
}

const hosts = new WeakMap<Phaser.Game, GameHost>();

/** All that a game's scenes share: the box, its story, and one tick a frame. */
export class GameHost {
  readonly scenes = new Set<HostedScene>();
  readonly box: PalaverBox;
  /** The URLs that have been asked for, by key. The box's own `src` is under the empty one. */
  readonly #stories = new Map<string, string[]>();
  #failed = false;

  static of(game: Phaser.Game): GameHost {
    const host = hosts.get(game) ?? new GameHost(game);
    hosts.set(game, host);
    return host;
  }

  private constructor(game: Phaser.Game) {
    const found = document.querySelector('palaver-box');
    this.box = found ?? document.body.appendChild(document.createElement('palaver-box'));
    this.#stories.set('', this.box.src.match(/\S+/g) ?? []);
    const alive = new AbortController();
    const { signal } = alive;
    const tell = (name: 'onPause' | 'onResume' | 'draw') => (): void => {
      for (const scene of [...this.scenes]) scene[name]();
    };
    this.box.addEventListener('palaver-pause', tell('onPause'), { signal });
    this.box.addEventListener('palaver-resume', tell('onResume'), { signal });
    muteKeysWhileTyping(game, signal);
    followSound(game, this.box);
    game.events.on('poststep', (_time: number, delta: number) => this.#step(delta));
    // Cameras follow their targets as they render.
    game.events.on('postrender', tell('draw'));
    game.events.once('destroy', () => {
      alive.abort();
      if (found) found.engine?.stop();
      else this.box.remove();
    });
  }

  /** Adds files to the story. Asking again for the same ones, as a restarted scene does, fetches nothing. */
  async loadStory(key: string, urls: string[]): Promise<void> {
    const { box } = this;
    const before = this.#source();
    this.#stories.set(key, urls);
    const source = this.#source();
    if (source !== before && source !== box.src) box.src = source;
    else if (this.#failed) void box.reload();
    this.#failed = false;
    try {
      await box.ready;
    } catch (cause) {
      // They stay in `src`, for a reload once the writer has mended them, but cannot spoil the next story.
      this.#stories.delete(key);
      this.#failed = true;
      throw cause;
    }
  }

  #source(): string {
    const base = this.box.baseURI;
    const urls = [...this.#stories.values()].flat();
    return [...new Set(urls.map((url) => absolute(url, base)))].join(' ');
  }

  #step(milliseconds: number): void {
    const anyInPlay = [...this.scenes].some((scene) => scene.isInPlay());
    for (const scene of this.scenes) {
      if (anyInPlay && !this.box.open) scene.makeWay();
      scene.step();
    }
    if (anyInPlay) this.box.engine?.tick(milliseconds);
  }
}

/** The box has an audio context of its own, which the game's mute and its pause on blur would not reach. */
function followSound(game: Phaser.Game, box: PalaverBox): void {
  let isBlurred = false;
  function update(): void {
    const state = isBlurred && game.sound.pauseOnBlur ? 'paused' : game.sound.mute ? 'muted' : null;
    if (state === box.getAttribute('sound')) return;
    if (state) box.setAttribute('sound', state);
    else box.removeAttribute('sound');
  }
  for (const name of ['blur', 'focus']) {
    game.events.on(name, () => {
      isBlurred = name === 'blur';
      update();
    });
  }
  // Web Audio's mute reads back only once it has taken effect, which is after its event.
  game.events.on('poststep', update);
  game.events.once('destroy', () => box.removeAttribute('sound'));
}

/** Phaser hears every key on the page, and would swallow those that it captures. Releases still reach it. */
function muteKeysWhileTyping(game: Phaser.Game, signal: AbortSignal): void {
  let muted = false;
  function onKey(event: KeyboardEvent): void {
    const { keyboard } = game.input;
    if (!keyboard) return;
    if (muted) keyboard.enabled = true;
    muted = keyboard.enabled && event.type === 'keydown' && isTyping(event);
    if (muted) keyboard.enabled = false;
  }
  for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, { capture: true, signal });
}
