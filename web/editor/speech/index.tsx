import type { SpeechPaneProps } from '../contracts.js';

export const SpeechPane = (_: SpeechPaneProps) => <p>Speech</p>;
