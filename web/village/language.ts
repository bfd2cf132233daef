import type { PalaverBox } from 'palaver/element';
import { germanBoxWords, germanWords } from './german.js';
import { Store } from './store.js';

/** Every node of the page that holds words, with its English. */
const written = new Map<Node, string>();
const germanFile = 'assets/dialogue/de.po';
let isGerman = false;

export const translate = (english: string): string => (isGerman && germanWords[english]) || english;

/** Gives a node words that follow the player's language. Returns whether they are new. */
export function write(node: Node, english: string): boolean {
  const isNew = written.get(node) !== english;
  written.set(node, english);
  if (node.textContent !== translate(english)) node.textContent = translate(english);
  return isNew;
}

function collectWords(): void {
  for (const element of document.querySelectorAll('body *')) {
    for (const node of [...element.attributes, ...element.childNodes]) {
      const english = node.nodeValue?.trim() ?? '';
      if (Object.hasOwn(germanWords, english)) written.set(node, english);
    }
  }
}

/** Starts in the language last picked, or else the browser's, and has each `.language` button change to the other. */
export function offerLanguages(box: PalaverBox): void {
  const store = new Store<string>('hearsay-language');
  const buttons = document.querySelectorAll<HTMLElement>('.language');
  const englishBoxWords = box.words;

  /** English never needs this file. It is added to a story that has loaded, which goes on if it fails. */
  async function loadGerman(): Promise<void> {
    await box.ready.catch(() => {});
    if (box.src.includes(germanFile)) return;
    const english = box.src;
    box.src = `${english} ${germanFile}`;
    await box.ready.catch(() => {
      box.src = english;
    });
  }

  function speak(tag: string): void {
    isGerman = /^de\b/.test(tag);
    box.words = isGerman ? germanBoxWords : englishBoxWords;
    if (isGerman) void loadGerman();
    box.language = document.documentElement.lang = isGerman ? 'de' : 'en';
    for (const [node, english] of written) write(node, english);
    for (const button of buttons) {
      Object.assign(button, isGerman ? { lang: 'en', textContent: 'English' } : { lang: 'de', textContent: 'Deutsch' });
    }
  }

  for (const button of buttons) {
    // If it took the focus, the key that talks would press it again.
    button.onmousedown = (event) => event.preventDefault();
    button.onclick = () => {
      store.value = isGerman ? 'en' : 'de';
      speak(store.value);
      // Nor may it keep the focus that Tab gave it.
      if (button.closest('#hud')) button.blur();
    };
  }
  collectWords();
  speak(store.value ?? navigator.language);
}
