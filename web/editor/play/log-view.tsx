import { CircleAlert, Dot, Eraser, Play, Zap } from 'lucide-react';
import { memo, useEffect, useRef } from 'react';
import { IconButton } from '../controls.js';
import type { Entry, Log } from './log.js';

const icons = { start: Play, action: Zap, error: CircleAlert, note: Dot };

export const LogView = memo(function LogView({ log, entries }: { log: Log; entries: Entry[] }) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (entries.length > 0) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [entries]);
  return (
    <div className="play-section">
      <header>
        <h2 className="panel-title">Log</h2>
        <IconButton icon={Eraser} label="Clear the log" onClick={() => log.clear()} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it. */}
      <div className="play-list" role="log" aria-label="Log" tabIndex={0} ref={list}>
        {entries.map(({ id, kind, text }) => {
          const Icon = icons[kind];
          return (
            <p key={id} className="play-entry" data-kind={kind}>
              <Icon size={13} />
              {text}
            </p>
          );
        })}
      </div>
    </div>
  );
});
