import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Game } from './game.js';

createRoot(document.getElementById('game') as HTMLElement).render(
  <StrictMode>
    <Game story={new URL('./story.json?no-inline', import.meta.url).href} />
  </StrictMode>,
);
