// The classic script: the element, with the engine's exports on the global `Palaver`.
export * from 'palaver';
export * from './index.js';
