import type { ScriptPaneProps } from '../contracts.js';

export const ScriptPane = (_: ScriptPaneProps) => <p>Script</p>;
