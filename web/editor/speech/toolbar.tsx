import { CopyPlus, Maximize, Play, Plus, Trash2, Workflow, ZoomIn, ZoomOut } from 'lucide-react';
import { IconButton, mod } from '../controls.js';
import { useCommands } from './commands.js';
import { useWatch } from './store.js';

export function Toolbar() {
  const commands = useCommands();
  const { view } = commands;
  const isNone = useWatch(({ board }) => board.selection.length === 0);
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
          title={`Duplicate (${mod} D)`}
          disabled={isNone}
          onClick={run(() => commands.duplicate())}
        />
        <IconButton icon={Trash2} label="Delete" disabled={isNone} onClick={run(() => commands.askRemove())} />
        <IconButton icon={Workflow} label="Tidy up" title="Tidy up (T)" onClick={run(() => commands.tidy())} />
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
        <IconButton icon={Maximize} label="Show all" title="Show all (F)" onClick={() => view.fit()} />
      </div>
    </div>
  );
}

/** The three keys with which a conversation is typed, for as long as it is small. */
export function Hints() {
  const isSmall = useWatch(({ cards }) => cards.size <= 6);
  if (!isSmall) return null;
  return (
    <p className="panel speech-hints muted">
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
