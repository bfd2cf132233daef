// The page is built as a DOM, and files go in as base64, so no text of the story is ever read as HTML.
import type { FixedAnswers } from 'palaver/tools';

export interface PageParts {
  conversation: string;
  theme: string;
  answers: FixedAnswers;
  /** All as `data:` URLs in base64. */
  player: string;
  files: Map<string, string>;
  assets: Map<string, string>;
}

const style = `
body { display: grid; place-items: center; min-height: 100dvh; margin: 0; color: #f3f1fb; font-family: system-ui, sans-serif;
  background: radial-gradient(120% 80% at 50% 0, #4a4470, #1c1a2b) #1c1a2b; }
main { padding: 24px; text-align: center; overflow-wrap: anywhere; }
main:has(~ palaver-box[open]) { opacity: 0; }
h1 { margin: 0 0 28px; font: 500 clamp(28px, 6vw, 52px) / 1.15 Georgia, serif; }
button { padding: 14px 40px; border: 0; border-radius: 28px; background: #c9c2ff; color: #17132e; font: inherit;
  font-size: 18px; font-weight: 600; cursor: pointer; outline-offset: 4px; }
button:hover { background: #ddd8ff; }
p { max-width: 36em; color: #ffc2c8; }
`;

const script = `
const box = document.querySelector('palaver-box');
const main = document.querySelector('main');
const button = document.querySelector('button');
const fault = document.querySelector('p');
const { conversation, functions, actions, variables } = JSON.parse(box.dataset.play);
box.ready.then(() => {
  const { engine } = box;
  const results = new Map(actions);
  for (const [name, value] of functions) engine.defineFunction(name, () => value);
  for (const [name, value] of variables) engine.set(name, value);
  const fresh = JSON.parse(engine.save());
  engine.on('action', ({ name }) => results.get(name));
  engine.on('error', ({ message }) => { fault.textContent = message; });
  engine.on('end', () => {
    button.textContent = 'Play again';
    main.inert = false;
    button.focus();
  });
  button.onclick = () => {
    fault.textContent = '';
    // Each play starts afresh, but for the dice.
    engine.restore(JSON.stringify({ ...fresh, random: JSON.parse(engine.save()).random }));
    main.inert = true;
    engine.start(conversation);
  };
  button.disabled = false;
  button.focus();
});
`;

export function writePage({ conversation, theme, answers, player, files, assets }: PageParts): string {
  const page = document.implementation.createHTMLDocument(conversation);
  const make = (tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement => {
    const element = page.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  };
  const box = make('palaver-box', { theme, 'data-play': JSON.stringify({ conversation, ...answers }) });
  for (const [name, url] of files) {
    const base64 = url.split(',')[1] ?? '';
    box.append(make('script', { type: 'text/palaver', 'data-name': name, 'data-encoding': 'base64' }, base64));
  }
  for (const [name, href] of assets) box.append(make('link', { 'data-name': name, href }));
  page.documentElement.lang = 'en';
  page.head.prepend(make('meta', { charset: 'utf-8' }));
  page.head.append(
    make('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    make('style', {}, style),
  );
  page.body.append(
    make(
      'main',
      {},
      make('h1', {}, conversation),
      make('button', { disabled: '' }, 'Start'),
      make('p', { role: 'alert' }),
    ),
    box,
    make('script', { src: player }),
    make('script', { type: 'module' }, script),
  );
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}
