import * as Phaser from 'phaser';

/** Pauses a scene for a conversation, and resumes it only if the game has not done something else with it since. */
export class SceneHold {
  readonly #systems: Phaser.Scenes.Systems;
  #holding = false;
  #heldAt = 0;

  constructor(systems: Phaser.Scenes.Systems) {
    this.#systems = systems;
    // Phaser refuses to pause a paused scene or put it to sleep, which would break `scene.switch` in an action.
    for (const name of ['pause', 'sleep'] as const) {
      const original = systems[name];
      systems[name] = (data) => {
        if (this.#holding) Object.assign(systems.settings, { status: Phaser.Scenes.RUNNING, active: true });
        this.#holding = false;
        return original.call(systems, data);
      };
    }
    for (const name of ['resume', 'wake', 'shutdown']) {
      systems.events.on(name, () => {
        this.#holding = false;
      });
    }
  }

  /** Phaser lets go of a scene's keys as it pauses. Its clock runs on, so no long frame follows. */
  take(): void {
    if (!this.#systems.isActive()) return;
    this.#systems.pause();
    this.#holding = true;
    this.#heldAt = Date.now();
  }

  release(): void {
    if (!this.#holding) return;
    // Tweens go by the wall clock, and would jump on by the length of a short talk.
    const { tweens } = this.#systems.scene;
    const held = Date.now() - this.#heldAt;
    if (tweens) Object.assign(tweens, { startTime: tweens.startTime + held, prevTime: tweens.prevTime + held });
    this.#systems.resume();
  }
}
