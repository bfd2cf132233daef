import type { PalaverPlugin } from './plugin.js';

export { PalaverPlugin } from './plugin.js';
export type { Sprite } from './sprites.js';

declare global {
  namespace Phaser {
    interface Scene {
      palaver: PalaverPlugin;
    }
    namespace Loader {
      interface LoaderPlugin {
        /** Adds files to the game's story. With no URL, it waits for the `src` of the page's own box. */
        story(key: string, urls?: string | readonly string[]): this;
      }
    }
  }
}
