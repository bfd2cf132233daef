import type { Assets } from '../story/assets.js';
import { Recent } from '../story/recent.js';

/** Loads a stage's images. An address is only ever an image's `src`. */
export class Pictures {
  readonly #assets: Assets;
  readonly #images = new Recent(96, (url) => {
    const image = Object.assign(new Image(), { src: this.#assets.locate(url), alt: '', draggable: false });
    const settled = new Promise((resolve) => {
      image.onload = image.onerror = resolve;
    });
    return { image, settled };
  });

  constructor(assets: Assets) {
    this.#assets = assets;
  }

  /** Resolves when each has arrived or failed. Null if there is nothing to wait for. */
  load(urls: string[]): Promise<unknown> | null {
    const loading = urls.map((url) => this.#images.use(url)).filter(({ image }) => !image.complete);
    return loading.length > 0 ? Promise.all(loading.map(({ settled }) => settled)) : null;
  }

  /** The image, if it is here. One that has failed is reported the first time that it is needed. */
  get(url: string): HTMLImageElement | null {
    const { image } = this.#images.use(url);
    if (!image.complete) return null;
    if (image.naturalWidth > 0) return image;
    // The next time that it is needed, the network may be back.
    this.#images.delete(url);
    this.#assets.reportOnce(url, { code: 'missing-image', message: `The image ${url} could not be loaded.` });
    return null;
  }
}
