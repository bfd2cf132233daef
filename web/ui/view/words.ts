/** The box's own words, as opposed to the story's. */
const english = {
  conversation: 'Conversation',
  responses: 'Responses',
  picked: 'Chosen before',
  timer: 'Time to answer',
  continue: 'Continue',
  exit: 'Exit conversation',
  dismiss: 'Dismiss',
  close: 'Close',
  back: 'Go back',
  backlog: 'Backlog',
  auto: 'Auto-play',
  skip: 'Skip seen lines',
  settings: 'Settings',
  textSpeed: 'Text speed',
  instant: 'Instant',
  master: 'Volume',
  music: 'Music',
  voice: 'Voices',
  effects: 'Effects',
  muted: 'Mute',
};

export type Words = typeof english;

/** One box's words. An element names the one that it shows in `data-text`, or that labels it in `data-label`. */
export class Wording {
  readonly words = { ...english };
  readonly #root: ParentNode;

  constructor(root: ParentNode) {
    this.#root = root;
  }

  replace(words: Partial<Words>): void {
    Object.assign(this.words, words);
    for (const element of this.#root.querySelectorAll<HTMLElement>('[data-label], [data-text]')) {
      const { label, text } = element.dataset;
      const word = this.words[(label ?? text) as keyof Words];
      if (text) element.textContent = word;
      else element.ariaLabel = word;
      if (element.matches('button')) element.title = word;
    }
  }
}
