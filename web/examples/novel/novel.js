import { lightLamp } from './lamp.js';

const box = /** @type {import('palaver/element').PalaverBox} */ (document.querySelector('palaver-box'));
const theme = /** @type {HTMLSelectElement} */ (document.querySelector('#theme'));
theme.addEventListener('change', () => {
  box.setAttribute('theme', theme.value);
  // The list would keep Space, which goes on with the story.
  if (box.open) theme.blur();
});

await box.ready;
const engine = /** @type {import('palaver').Engine} */ (box.engine);

engine.defineAction('light_lamp', lightLamp);
engine.defineAction('glow', () => {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  box.animate({ filter: ['none', 'brightness(1.35)', 'none'] }, 900);
});

/** @type {Record<string, string>} */
const nextScene = { hall: 'platform', platform: 'farewell' };

engine.on('end', ({ conversation, reason }) => {
  if (reason === 'replaced') return;
  const next = reason === 'finished' && nextScene[conversation];
  if (next) return engine.start(next);
  engine.playMusic(null);
  document.querySelector('#begin')?.replaceChildren('Begin again');
});
