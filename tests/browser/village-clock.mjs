/**
 * Runs in the page, ahead of the village. The world moves only when a test says so, so that every run is the same on
 * any machine, and a long walk takes no time.
 */
export function installVillageClock() {
  const frameMilliseconds = 1000 / 60;
  let isHeld = true;
  let time = 0;

  function takeOver(game) {
    const step = game.step.bind(game);
    // Maps still load and change by themselves.
    game.step = (...given) => {
      if (!isHeld) return step(...given);
      game.scene.processQueue();
      game.scene.getScene('village')?.load.update();
    };
    window.villageClock = {
      release() {
        isHeld = false;
      },
      /** Plays this many frames, or fewer if `isDone` comes true, and draws only the last. */
      async play(frames, isDone = () => false) {
        for (let left = frames; left > 0; left--) {
          time += frameMilliseconds;
          if (!isHeld) await new Promise((resolve) => game.events.once('postrender', resolve));
          else if (left > 1 && !isDone()) game.headlessStep(time, frameMilliseconds);
          else return step(time, frameMilliseconds);
        }
      },
    };
  }

  Object.defineProperty(window, 'game', {
    configurable: true,
    set(game) {
      Object.defineProperty(window, 'game', { value: game });
      takeOver(game);
    },
  });
}
