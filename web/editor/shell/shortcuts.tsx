import { mod } from '../controls.js';
import { retrace, save, togglePlay } from './commands.js';
import { place } from './connection.js';
import { Dialog } from './dialog.js';
import { Search } from './search.js';
import { dialog, hasSidebar, shown, showSource } from './view.js';

const sheet: Record<string, [keys: string, does: string][]> = {
  Everywhere: [
    ['Mod K', 'Search, or go to a conversation'],
    ['Mod S', place ? 'Save every changed file' : 'Download this file'],
    ['Mod Z', 'Undo'],
    ['Mod Shift Z', 'Redo'],
    ['Mod E', 'Switch between graph and source'],
    ['Mod .', 'Play, or stop'],
    ['Mod \\', 'Show or hide the sidebar'],
    ['F6', 'Go to the next part of the page'],
    ['?', 'Show these shortcuts'],
  ],
  'While writing': [
    ['Enter', 'Go on to what follows'],
    ['Mod Enter', 'Add a response and its followup'],
    ['Mod Shift Enter', 'Add a response alone'],
    ['Mod L', 'Link to an element'],
    ['Mod Shift L', 'Cut the link'],
    ['Alt ↑ ↓', 'Move a response'],
    ['Mod I', 'Go to the form'],
    ['Mod P', 'Play from here'],
    ['Esc', 'Leave the text'],
  ],
  'On the graph': [
    ['← → ↑ ↓', 'Go to another element'],
    ['Shift →', 'Select that one too'],
    ['Alt →', 'Move the selection'],
    ['Enter', 'Write in the element'],
    ['Home', 'Go to the start'],
    ['N', 'Add an element'],
    ['Mod D', 'Duplicate'],
    ['Delete', 'Delete'],
    ['T', 'Tidy the layout'],
    ['F', 'Fit the graph in view'],
  ],
};

export function Shortcuts() {
  return (
    <Dialog title="Keyboard shortcuts" wide>
      <div className="shell-shortcuts">
        {Object.entries(sheet).map(([title, rows]) => (
          <section key={title}>
            <h3 className="panel-title">{title}</h3>
            <dl>
              {rows.map(([keys, does]) => (
                <div key={does}>
                  <dt>{does}</dt>
                  <dd>
                    {keys.split(' ').map((key) => (
                      <kbd key={key}>{key === 'Mod' ? mod : key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

function focusNextPart(step: number): void {
  const parts = [...document.querySelectorAll<HTMLElement>('[data-part]')];
  const now = parts.findIndex((part) => part.contains(document.activeElement));
  parts.at((now + step) % parts.length)?.focus();
}

/** A pane that has a use of its own for a key prevents its default. */
export function onShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || event.isComposing) return;
  const isTyping = (event.composedPath()[0] as Element).matches?.('input, textarea, select, [contenteditable]');
  const anywhere: Record<string, () => unknown> = {
    'Mod+s': save,
    'Mod+k': () => dialog.set(<Search />),
    'Mod+e': () => showSource(!shown()?.asSource),
    'Mod+.': togglePlay,
    'Mod+\\': () => hasSidebar.set(!hasSidebar.get()),
    f6: () => focusNextPart(event.shiftKey ? -1 : 1),
  };
  const outsideFields: typeof anywhere = {
    'Mod+z': () => retrace(event.shiftKey ? 'redo' : 'undo'),
    'Mod+y': () => retrace('redo'),
    '?': () => dialog.set(<Shortcuts />),
  };
  const key = `${event.ctrlKey || event.metaKey ? 'Mod+' : ''}${event.key?.toLowerCase()}`;
  const command = anywhere[key] ?? (isTyping ? undefined : outsideFields[key]);
  if (!command || (key !== 'Mod+s' && document.querySelector('dialog:modal'))) return;
  event.preventDefault();
  command();
}
