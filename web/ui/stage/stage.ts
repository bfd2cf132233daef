import type { Engine, Stage } from 'palaver';
import type { Assets } from '../story/assets.js';
import { Pictures } from './pictures.js';
import { Scenery } from './scenery.js';

/** How long a slow image may hold up the rest. It is drawn when it comes. */
const PATIENCE_MS = 1500;
/** A large game has too many conversations to fetch the start of each. */
const STARTS_AHEAD = 24;

/** The styles place the panel and the speaker's name by these attributes. With no stage, they are removed. */
function markHost({ dataset }: HTMLElement, stage?: Stage): void {
  const speakerSide = stage?.actors.find(({ speaking }) => speaking)?.side;
  for (const [name, value] of Object.entries({ box: stage?.box, speakerSide })) {
    if (value) dataset[name] = value;
    else delete dataset[name];
  }
}

/** Draws what the engine's `stage` events describe. */
export class StageView {
  readonly element: HTMLElement;
  readonly #pictures: Pictures;
  readonly #scenery: Scenery;
  readonly #stops: (() => void)[];
  #next: Stage | null = null;
  /** Ends the wait for images that a later stage no longer needs. */
  #wake = (): void => {};
  #drawn: Promise<unknown> = Promise.resolve();
  #latest: Stage | null = null;

  constructor(engine: Engine, host: HTMLElement, assets: Assets) {
    this.#pictures = new Pictures(assets);
    this.#scenery = new Scenery(this.#pictures);
    this.element = this.#scenery.element;
    const loadAhead = (): void => void this.#pictures.load(engine.assetsAhead().images);
    const loadStarts = (): void => {
      const urls = engine.conversations.slice(0, STARTS_AHEAD).flatMap((key) => engine.assetsAhead(key).images);
      this.#pictures.load([...new Set(urls)].slice(0, STARTS_AHEAD));
    };
    host.addEventListener('palaver-load', loadStarts);
    this.#stops = [
      engine.on('line', loadAhead),
      engine.on('stage', (stage) => {
        markHost(host, stage);
        this.#show(stage);
        if (!stage.holds) return;
        loadAhead();
        return this.#drawn;
      }),
      () => host.removeEventListener('palaver-load', loadStarts),
      () => markHost(host),
    ];
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    this.#next = this.#latest = null;
    this.#wake();
    this.element.remove();
  }

  /** Only a frame's last stage is drawn, so the empty one between two chained scenes never shows. */
  #show(stage: Stage): void {
    const skipped = this.#next;
    this.#latest = stage;
    this.#next = { ...stage, fade: stage.fade ?? skipped?.fade ?? null, instant: stage.instant || !!skipped?.instant };
    this.#wake();
    if (!skipped) this.#drawn = this.#drawNext();
  }

  async #drawNext(): Promise<void> {
    await new Promise(requestAnimationFrame);
    for (let stage = this.#next; stage; stage = this.#next) {
      const urls = [stage.background, ...stage.actors.map(({ portrait }) => portrait)].flatMap((it) => it?.url ?? []);
      const loading = this.#pictures.load(urls);
      if (loading && (await this.#isLate(loading))) {
        const latest = this.#latest;
        loading.then(() => latest && latest === this.#latest && this.#show({ ...latest, fade: null }));
      }
      if (stage !== this.#next) continue;
      this.#next = null;
      return void (await this.#scenery.draw(stage));
    }
  }

  #isLate(loading: Promise<unknown>): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS, true);
      this.#wake = () => {
        clearTimeout(timer);
        resolve(false);
      };
      loading.then(this.#wake);
    });
  }
}
