import { type Engine, type Npc, type NpcOptions, PalaverError } from 'palaver';
import { Crowd, type PalaverBox } from 'palaver/element';
import * as Phaser from 'phaser';
import { GameHost, type HostedScene } from './game-host.js';
import { SceneHold } from './scene-hold.js';
import { areaOf, positionOf, type Sprite, seenAt } from './sprites.js';
import { StoryFile } from './story-file.js';

/** A scene's `this.palaver`. */
export class PalaverPlugin extends Phaser.Plugins.ScenePlugin {
  /** Whether conversations pause this scene. By default they do once it has a story, a player or an NPC. */
  pauses: boolean | undefined;
  readonly #systems: Phaser.Scenes.Systems;
  readonly #hold: SceneHold;
  readonly #npcs = new Map<Sprite, Npc>();
  #crowd: Crowd<Sprite> | null = null;
  #hasStory = false;
  /** Whether the scene has had `palaver-pause`, and is owed `palaver-resume`. */
  #knowsOfTalk = false;

  readonly #hosted: HostedScene = {
    isInPlay: () => this.#crowd !== null && this.#systems.isActive(),
    step: () => this.#step(),
    makeWay: () => void (this.#systems.isPaused() && this.#crowd?.leave()),
    draw: () => this.#crowd?.draw(this.#systems.isActive() && this.#systems.isVisible()),
    onPause: () => {
      this.#holdScene();
      this.#announce(true);
    },
    onResume: () => {
      this.#hold.release();
      this.#announce(false);
    },
  };

  constructor(scene: Phaser.Scene, manager: Phaser.Plugins.PluginManager, key: string) {
    super(scene, manager, key);
    this.#systems = scene.sys;
    this.#hold = new SceneHold(scene.sys);
  }

  get box(): PalaverBox {
    return this.#host.box;
  }

  /** The game's one engine. It exists from `create` on, in a scene that has loaded a story and in all after it. */
  get engine(): Engine {
    const { engine } = this.box;
    if (engine) return engine;
    throw new PalaverError('not-ready', 'There is no story yet. Call this.load.story(key, url) in preload.');
  }

  /** The sprite from which talking range and hearing are measured. */
  setPlayer(sprite: Sprite): void {
    const crowd = this.#ensureCrowd();
    crowd.player = sprite;
    crowd.report();
    sprite.once('destroy', () => {
      if (crowd.player === sprite) crowd.player = null;
    });
  }

  /** Makes a sprite talk when it is clicked or tapped, and bark. A hit area that it already has is kept. */
  addNpc(sprite: Sprite, id: string, options?: NpcOptions): Npc {
    const crowd = this.#ensureCrowd();
    const npc = crowd.add(sprite, id, options);
    this.#npcs.set(sprite, npc);
    if (!sprite.input) sprite.setInteractive({ useHandCursor: true });
    sprite.on('pointerdown', (pointer: Phaser.Input.Pointer, _x: number, _y: number, event: Event) => {
      if (pointer.button !== 0) return;
      const present = [...this.#npcs].filter(([, { isPresent }]) => isPresent).map(([sprite]) => sprite);
      const seen = seenAt(pointer, sprite, present);
      const meant = seen === sprite ? npc : (this.#npcs.get(seen) as Npc);
      // The click that opens a conversation is not also an order to walk there.
      if (crowd.talkTo(meant) === 'started') event.stopPropagation();
    });
    sprite.once('destroy', () => {
      this.#npcs.delete(sprite);
      crowd.remove(npc);
    });
    return npc;
  }

  /** What a "talk" key does. Returns the NPC whose conversation has started, or null. */
  talkToNearest(): Npc | null {
    return this.#crowd?.talkToNearest() ?? null;
  }

  /** @internal */
  override boot(): void {
    const { events, scene } = this.#systems;
    const { load } = scene;
    const host = this.#host;
    if (load) {
      load.story = (key, urls = []) => {
        this.#hasStory = true;
        load.addFile(new StoryFile(load, key, [urls].flat(), (resolved) => host.loadStory(key, resolved)));
        return load;
      };
    }
    events.on('start', () => host.scenes.add(this.#hosted));
    events.on('create', () => {
      // Phaser cannot pause a scene during `create`, so a conversation that began there takes effect now.
      if (this.#knowsOfTalk || this.#awaitsPlayer) this.#hosted.onPause();
    });
    events.on('sleep', () => this.#crowd?.leave());
    for (const name of ['wake', 'resume']) events.on(name, () => this.#crowd?.comeBack());
    for (const name of ['shutdown', 'destroy']) {
      events.on(name, () => {
        host.scenes.delete(this.#hosted);
        this.#crowd?.dispose();
        this.#crowd = null;
        this.#knowsOfTalk = false;
      });
    }
    // The plugin may be installed into a scene that is already running.
    if (this.#systems.settings.isBooted) host.scenes.add(this.#hosted);
  }

  get #host(): GameHost {
    return GameHost.of(this.#systems.game);
  }

  /** While the story waits for the game instead, a scene that the game starts or resumes has to run. */
  get #awaitsPlayer(): boolean {
    return this.box.open && this.engine.waiting !== 'host';
  }

  #ensureCrowd(): Crowd<Sprite> {
    // Throws the plugin's own advice if there is no story.
    this.engine;
    const { game, events } = this.#systems;
    if (!this.#crowd) for (const scene of this.#host.scenes) scene.makeWay();
    this.#crowd ??= new Crowd(this.box, {
      canvas: game.canvas,
      positionOf,
      areaOf,
      onTooFar: (npc, sprite) => events.emit('palaver-too-far', npc, sprite),
    });
    return this.#crowd;
  }

  #step(): void {
    if (!this.#systems.isActive()) return;
    this.#crowd?.comeBack();
    this.#crowd?.report();
    if (this.#awaitsPlayer) this.#hosted.onPause();
  }

  #holdScene(): void {
    if (this.pauses ?? (this.#hasStory || this.#crowd !== null)) this.#hold.take();
  }

  #announce(talking: boolean): void {
    if (this.#knowsOfTalk === talking) return;
    this.#knowsOfTalk = talking;
    this.#systems.events.emit(talking ? 'palaver-pause' : 'palaver-resume');
  }
}
