import { useEffect, useState } from 'react';
import type { PlayRequest } from '../contracts.js';
import { PlayPane } from '../play/index.js';
import { assetBase, lastChange, project, survey } from './connection.js';
import { useSignal } from './signal.js';
import { playing } from './view.js';

/** The box loads the story on the page's own thread, so the larger the story, the longer the pause that it waits for. */
function pauseFor(files: Record<string, string>): number {
  return Math.min(50 + Object.values(files).reduce((sum, text) => sum + text.length, 0) / 4000, 1500);
}

export function PlayPanel({ request }: { request: PlayRequest | null }) {
  // A request is passed on with the files as they were when it was made, so it may name an element that is brand new.
  const [given, setGiven] = useState<{ files: Record<string, string>; request: PlayRequest | null }>();
  const known = useSignal(survey);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let pause = 0;
    async function read() {
      const files = await project.texts();
      pause = pauseFor(files);
      setGiven({ files, request });
    }
    read();
    const unsubscribe = lastChange.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(read, pause);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [request]);
  useEffect(() => () => playing.set(null), []);
  return (
    <aside className="shell-play" aria-label="Play" data-part tabIndex={-1}>
      {given && <PlayPane {...given} survey={known} assetBase={assetBase} onPlaying={playing.set} />}
    </aside>
  );
}
