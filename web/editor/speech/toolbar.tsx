import {
  CopyPlus,
  Keyboard,
  type LucideIcon,
  Maximize,
  Play,
  Plus,
  Trash2,
  Workflow,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { useId } from 'react';
import { useCommands } from './commands.js';
import { useWatch } from './store.js';

const mod = /Mac|iPhone|iPad/.test(navigator.platform) ? '⌘' : 'Ctrl';

const keyHelp = [
  ['Enter', 'Go on to what is said next'],
  [`${mod} Enter`, 'Add a response and its followup'],
  [`${mod} Shift Enter`, 'Add a response that ends the talk'],
  [`${mod} L`, 'Link to an element, or unlink'],
  [`${mod} I`, 'Go to the inspector'],
  [`${mod} P`, 'Play from here'],
  ['Alt ↑ ↓', 'Reorder a response'],
  ['Esc', 'From the text to its card'],
  ['← → ↑ ↓', 'From card to card, with Shift to select'],
  ['Drag a dot', 'Link to a card, or to a new one'],
  ['Shift drag', 'Select several'],
];

interface ToolProps {
  icon: LucideIcon;
  label: string;
  keys?: string;
  disabled?: boolean;
  onClick(): unknown;
}

export function IconButton({ icon: Icon, label, keys, ...rest }: ToolProps) {
  return (
    <button
      type="button"
      className="button icon"
      aria-label={label}
      title={keys ? `${label} (${keys})` : label}
      {...rest}
    >
      <Icon size={15} />
    </button>
  );
}

export function Toolbar() {
  const commands = useCommands();
  const { view } = commands;
  const isNone = useWatch(({ board }) => board.selection.length === 0);
  const help = useId();
  const run = (command: () => unknown) => () => commands.run(command);
  return (
    <div className="speech-toolbar">
      <div className="panel">
        <button
          type="button"
          className="button quiet"
          aria-label="Add an element"
          title="Add an element (N)"
          onClick={run(() => commands.addElement())}
        >
          <Plus size={15} /> Element
        </button>
        <IconButton
          icon={CopyPlus}
          label="Duplicate"
          keys={`${mod} D`}
          disabled={isNone}
          onClick={run(() => commands.duplicate())}
        />
        <IconButton
          icon={Trash2}
          label="Delete"
          keys="Delete"
          disabled={isNone}
          onClick={run(() => commands.askRemove())}
        />
        <IconButton icon={Workflow} label="Tidy up" keys="T" onClick={run(() => commands.tidy())} />
        <button
          type="button"
          className="button quiet"
          title={`${mod} P`}
          disabled={isNone}
          onClick={run(() => commands.play())}
        >
          <Play size={14} /> Play from here
        </button>
      </div>
      <div className="panel">
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => view.flow?.zoomOut()} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => view.flow?.zoomIn()} />
        <IconButton icon={Maximize} label="Show all" keys="F" onClick={() => view.fit()} />
        <button type="button" className="button icon" aria-label="Keys" title="Keys" popoverTarget={help}>
          <Keyboard size={15} />
        </button>
      </div>
      <dl id={help} popover="auto" className="panel speech-keys">
        {keyHelp.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>{meaning}</dt>
            <dd>
              <kbd>{keys}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** The three keys with which a conversation is typed, for as long as it is small. */
export function Hints() {
  const isSmall = useWatch(({ cards }) => cards.size <= 6);
  if (!isSmall) return null;
  return (
    <p className="speech-hints muted">
      <span>
        <kbd>Enter</kbd> go on
      </span>
      <span>
        <kbd>{mod} Enter</kbd> add a response
      </span>
      <span>
        <kbd>{mod} L</kbd> link
      </span>
    </p>
  );
}
