import * as Phaser from 'phaser';

/** A story in Phaser's loader. The box does the fetching, so that it can fetch again for a hot reload. */
export class StoryFile extends Phaser.Loader.File {
  readonly #urls: readonly string[];
  readonly #fetch: (urls: string[]) => Promise<void>;

  constructor(
    loader: Phaser.Loader.LoaderPlugin,
    key: string,
    urls: readonly string[],
    fetch: (urls: string[]) => Promise<void>,
  ) {
    super(loader, { type: 'story', key, cache: false, url: urls[0] ?? '' });
    const isAbsolute = (url: string): boolean => /^([a-z][\w+.-]*:|\/\/)/i.test(url);
    this.#urls = urls.map((url) => (isAbsolute(url) ? url : loader.baseURL + loader.path + url));
    this.#fetch = fetch;
  }

  override load(): void {
    this.state = Phaser.Loader.FILE_LOADING;
    this.src = this.#urls.join(' ');
    this.#fetch([...this.#urls]).then(
      () => this.#finish(true),
      (cause: unknown) => {
        this.data = cause;
        this.#finish(false);
      },
    );
  }

  #finish(success: boolean): void {
    // The scene may have shut down meanwhile.
    // Phaser 3 has a set of its own.
    const inflight = this.loader?.inflight as Set<unknown> | { contains(file: unknown): boolean } | undefined;
    if (!(inflight instanceof Set ? inflight.has(this) : inflight?.contains(this))) return;
    this.state = success ? Phaser.Loader.FILE_LOADED : Phaser.Loader.FILE_FAILED;
    this.loader.nextFile(this, success);
  }
}
