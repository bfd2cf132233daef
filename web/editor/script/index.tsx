import './script.css';
import { redo, undo } from '@codemirror/commands';
import { openSearchPanel } from '@codemirror/search';
import type { Command } from '@codemirror/view';
import { type LucideIcon, Play, Redo2, Search, Undo2, Workflow } from 'lucide-react';
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { ScriptPaneProps } from '../contracts.js';
import { IconButton } from '../controls.js';
import { CodeEditor } from './code-editor.js';
import { boxAtLine, boxOf, requestFor } from './places.js';
import { ScriptMap } from './script-map.js';

const commands: [label: string, Icon: LucideIcon, run: Command][] = [
  ['Undo typing', Undo2, undo],
  ['Redo typing', Redo2, redo],
  ['Find and replace', Search, openSearchPanel],
];

export function ScriptPane(props: ScriptPaneProps) {
  const { name, source, problems, target, playing } = props;
  const { map } = props.survey;
  const parent = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor | null>(null);
  const [line, setLine] = useState(1);
  const [showsMap, setShowsMap] = useState(true);
  const current = useMemo(() => boxAtLine(map, line), [map, line]);
  const lit = useMemo(() => boxOf(map, playing), [map, playing]);

  // CodeMirror and the map outlive a render, and read what is newest from here.
  const latest = useRef({ ...props, map, current });
  useLayoutEffect(() => {
    latest.current = { ...props, map, current };
  });

  const play = useCallback((index: number) => {
    const request = requestFor(latest.current.map, index);
    if (request) latest.current.onPlay(request);
  }, []);

  const pick = useCallback(
    (index: number) => {
      const box = latest.current.map[index];
      if (box) editor?.moveTo(box.line, box.column);
      editor?.view.focus();
    },
    [editor],
  );

  useLayoutEffect(() => {
    const opened = new CodeEditor(parent.current as HTMLElement, name, latest.current.source.text, {
      survey: () => latest.current.survey,
      onChange: (splices) => latest.current.onChange(splices),
      onCaret: setLine,
      onPlay: () => play(latest.current.current),
    });
    setEditor(opened);
    return () => opened.close();
  }, [name, play]);

  useLayoutEffect(() => editor?.adopt(source.text), [editor, source]);

  // The same problems in a new list must not be placed again, since the marks have moved with the typing.
  const listed = useMemo(
    () => JSON.stringify(problems.map(({ line, column, message }) => [line, column, message])),
    [problems],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: `listed` stands for the problems.
  useEffect(() => editor?.showProblems(latest.current.problems), [editor, listed]);

  // A conversation's place is known only once this file's map has come.
  const served = useRef<unknown>(null);
  useEffect(() => {
    if (!editor || target?.file !== name || served.current === target) return;
    const place = target.line ? target : map[boxOf(map, target)];
    if (!place?.line) return;
    served.current = target;
    editor.moveTo(place.line, place.column ?? 1);
    editor.view.focus();
  }, [editor, target, name, map]);

  return (
    <div className="script-pane">
      <div className="script-tools">
        <span className="muted">Line {line}</span>
        {commands.map(([label, Icon, run]) => (
          <IconButton key={label} icon={Icon} label={label} onClick={() => editor && run(editor.view)} />
        ))}
        <button
          type="button"
          className="button quiet"
          aria-pressed={showsMap}
          disabled={map.length === 0}
          onClick={() => setShowsMap(!showsMap)}
        >
          <Workflow size={16} /> Map
        </button>
        <button
          type="button"
          className="button"
          title="Ctrl+Enter or ⌘Enter"
          disabled={map.length === 0}
          onClick={() => play(current)}
        >
          <Play size={14} /> Play from here
        </button>
      </div>
      <div className="script-body">
        <div className="script-text" ref={parent} />
        {showsMap && map.length > 0 && <ScriptMap map={map} current={current} lit={lit} onPick={pick} onPlay={play} />}
      </div>
    </div>
  );
}
