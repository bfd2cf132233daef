import {
  Check,
  CircleAlert,
  Download,
  Keyboard,
  PanelLeft,
  Play,
  Save,
  Search as SearchIcon,
  Square,
} from 'lucide-react';
import { counted } from '../../tools/text.js';
import { IconButton, mod } from '../controls.js';
import { save, togglePlay } from './commands.js';
import { listing, place, safety } from './connection.js';
import { Search } from './search.js';
import { Shortcuts } from './shortcuts.js';
import { useSignal } from './signal.js';
import { dialog, hasSidebar, play } from './view.js';

function Status() {
  const unsaved = useSignal(listing).files.filter((file) => file.unsaved).length;
  const state = useSignal(safety);
  const [Icon, words] =
    state === 'at-risk'
      ? [CircleAlert, 'Drafts not kept']
      : unsaved > 0
        ? [null, `${counted(unsaved, 'file')} unsaved`]
        : [Check, place ? 'Saved' : 'Kept in this browser'];
  return (
    <span className="shell-status" data-safety={state}>
      {Icon ? <Icon size={14} aria-hidden /> : <i className="shell-dot" />}
      <span className="shell-roomy">{words}</span>
    </span>
  );
}

export function Header({ isEmpty }: { isEmpty: boolean }) {
  const isPlaying = useSignal(play) !== null;
  const isSidebarOpen = useSignal(hasSidebar);
  const SaveIcon = place ? Save : Download;
  const PlayIcon = isPlaying ? Square : Play;
  return (
    <header className="shell-header">
      <div className="shell-brand">
        {!isEmpty && (
          <IconButton
            icon={PanelLeft}
            label="Sidebar"
            aria-expanded={isSidebarOpen}
            onClick={() => hasSidebar.set(!isSidebarOpen)}
          />
        )}
        <img src="icon.svg" alt="" width={22} height={22} />
        <h1>Palaver</h1>
        {place && (
          <span className="muted shell-roomy" title={place.path}>
            {place.path.split(/[\\/]/).at(-1)}
          </span>
        )}
      </div>
      {!isEmpty && (
        <button type="button" className="button shell-search" onClick={() => dialog.set(<Search />)}>
          <SearchIcon size={15} aria-hidden />
          <span className="shell-roomy">Search the story</span>
          <kbd aria-hidden>{mod} K</kbd>
        </button>
      )}
      <div className="shell-tools">
        {!isEmpty && <Status />}
        <IconButton
          icon={Keyboard}
          label="Keyboard shortcuts"
          className="shell-keys"
          onClick={() => dialog.set(<Shortcuts />)}
        />
        {!isEmpty && (
          <>
            <button type="button" className="button" title={`${mod} S`} onClick={save}>
              <SaveIcon size={15} aria-hidden />
              <span className="shell-roomy">{place ? 'Save' : 'Download'}</span>
            </button>
            <button type="button" className="button primary" title={`${mod} .`} onClick={togglePlay}>
              <PlayIcon size={13} fill="currentColor" aria-hidden />
              {isPlaying ? 'Stop' : 'Play'}
            </button>
          </>
        )}
      </div>
    </header>
  );
}
