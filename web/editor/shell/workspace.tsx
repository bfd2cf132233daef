import { ChevronRight, Code, Redo2, SlidersHorizontal, Undo2, Workflow } from 'lucide-react';
import { memo, useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { PaneProps } from '../contracts.js';
import { IconButton } from '../controls.js';
import { ScriptPane } from '../script/index.js';
import { SpeechPane } from '../speech/index.js';
import type { Splice } from '../splice.js';
import { retrace } from './commands.js';
import { change, diagnosis, lastChange, project, speechHandle, survey } from './connection.js';
import { useSignal } from './signal.js';
import { goTo, holdSource, playing, type Shown, showSource, startPlay } from './view.js';

function Source({ name, ...shared }: PaneProps & { name: string }) {
  const [source, setSource] = useState<{ text: string } | null>(null);
  const typed = useRef(0);
  useEffect(() => {
    let reads = 0;
    async function read(): Promise<void> {
      const [turn, typedBefore] = [++reads, typed.current];
      const text = await project.source(name).catch(() => null);
      if (turn !== reads) return;
      // The answer lacks what was typed while it was on its way.
      if (typed.current !== typedBefore) return read();
      // No key may come between the worker's taking this text and the pane's.
      project.takeSource();
      flushSync(() => setSource(text === null ? null : { text }));
    }
    read();
    const stop = lastChange.subscribe(() => lastChange.get().changed === name && !lastChange.get().typed && read());
    return () => {
      reads++;
      stop();
    };
  }, [name]);
  if (!source) return null;
  const onChange = (splices: Splice[]) => {
    typed.current++;
    holdSource();
    change(project.type(splices));
  };
  return <ScriptPane {...shared} {...{ name, source, onChange }} />;
}

const Pane = memo(({ name, conversation, asSource, target }: Omit<Shown, 'file'> & { name: string }) => {
  const all = useSignal(diagnosis)?.problems;
  const unreachable = useSignal(diagnosis)?.unreachable;
  const problems = useMemo(() => all?.filter(({ file }) => file === name) ?? [], [all, name]);
  const handle = useMemo(() => speechHandle(name), [name]);
  const shared = {
    survey: useSignal(survey),
    playing: useSignal(playing),
    problems,
    target,
    onPlay: startPlay,
    onGoTo: goTo,
  };
  useEffect(() => {
    // Only the source view draws a map, and a large file's is costly.
    project.map(asSource ? name : '');
  }, [name, asSource]);
  return asSource ? (
    <Source {...shared} name={name} />
  ) : (
    <SpeechPane {...shared} document={handle} conversation={conversation} unreachable={unreachable} />
  );
});

export function Workspace({ file, ...view }: Shown) {
  const { conversation, asSource } = view;
  return (
    <main className="shell-main" data-part tabIndex={-1}>
      <div className="shell-bar">
        <h2 className="shell-trail shell-push">
          <span>{file.name}</span>
          {!asSource && (
            <>
              <ChevronRight size={14} aria-hidden /> <span>{conversation ?? 'Settings'}</span>
            </>
          )}
        </h2>
        {file.kind === 'broken' && <span className="shell-fault shell-roomy">Mend the JSON to see the graph</span>}
        {!asSource && conversation !== null && (
          <IconButton
            icon={SlidersHorizontal}
            label="Variables, characters and NPCs"
            onClick={() => goTo({ file: file.name })}
          />
        )}
        {file.kind !== 'script' && (
          <>
            <IconButton icon={Undo2} label="Undo" disabled={!file.canUndo} onClick={() => retrace('undo')} />
            <IconButton icon={Redo2} label="Redo" disabled={!file.canRedo} onClick={() => retrace('redo')} />
            <fieldset className="shell-switch" aria-label="View">
              <button
                type="button"
                className="button quiet"
                aria-pressed={!asSource}
                disabled={file.kind === 'broken'}
                onClick={() => showSource(false)}
              >
                <Workflow size={14} aria-hidden />{' '}
                <span className="shell-roomy">
                  {conversation === null && file.kind === 'speech' ? 'Forms' : 'Graph'}
                </span>
              </button>
              <button type="button" className="button quiet" aria-pressed={asSource} onClick={() => showSource(true)}>
                <Code size={14} aria-hidden /> <span className="shell-roomy">Source</span>
              </button>
            </fieldset>
          </>
        )}
      </div>
      <div className="shell-pane">
        <Pane key={file.name} name={file.name} {...view} />
      </div>
    </main>
  );
}
