import { useEffect, useLayoutEffect } from 'react';
import { storyExtensions } from '../../tools/file-rules.js';
import { openFiles } from './commands.js';
import { editsUnderWay, safety } from './connection.js';
import { Header } from './header.js';
import { Banners, Toast } from './messages.js';
import { PlayPanel } from './play-panel.js';
import { Problems } from './problems.js';
import { onShortcut } from './shortcuts.js';
import { Sidebar } from './sidebar.js';
import { useSignal } from './signal.js';
import { dialog, hasSidebar, play, useShown } from './view.js';
import { Welcome } from './welcome.js';
import { Workspace } from './workspace.js';

function listenToWindow(): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') openFiles([...event.dataTransfer.files]);
  };
  const onLeave = (event: Event) => {
    if (editsUnderWay.size > 0 || safety.get() !== 'kept') event.preventDefault();
  };
  addEventListener('keydown', onShortcut, { signal });
  addEventListener('dragover', onDrag, { signal, capture: true });
  addEventListener('drop', onDrag, { signal, capture: true });
  addEventListener('beforeunload', onLeave, { signal });
  return () => stop.abort();
}

export function App() {
  const now = useShown();
  const played = useSignal(play);
  const isSidebarOpen = useSignal(hasSidebar);
  const title = now ? `${now.conversation ?? now.file.name} · Palaver editor` : 'Palaver editor';
  // Before the first paint, or a shortcut pressed at once would be the browser's.
  useLayoutEffect(listenToWindow, []);
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <div className="shell">
      <Header isEmpty={!now} />
      <Banners />
      {now ? (
        <div className="shell-body">
          {isSidebarOpen && <Sidebar />}
          <div className="shell-centre">
            <Workspace {...now} />
            <Problems />
          </div>
          {played && <PlayPanel request={played.request} />}
        </div>
      ) : (
        <Welcome />
      )}
      <Toast />
      {useSignal(dialog)}
      <input
        id="files-to-open"
        type="file"
        aria-label="Files to open"
        accept={storyExtensions.join()}
        multiple
        hidden
        onChange={({ target }) => {
          openFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </div>
  );
}
