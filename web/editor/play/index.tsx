import type { PlayPaneProps } from '../contracts.js';

export const PlayPane = (_: PlayPaneProps) => <p>Play</p>;
