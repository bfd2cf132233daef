import './play.css';
import 'palaver/element';
import { CircleAlert, CircleStop, Download, Play, RotateCcw, TimerReset } from 'lucide-react';
import { useEffect, useEffectEvent, useReducer, useRef, useState } from 'react';
import type { PlayPaneProps, PlayRequest } from '../contracts.js';
import { IconButton } from '../controls.js';
import { downloadPage } from './export/index.js';
import { LogView } from './log-view.js';
import { Rehearsal } from './rehearsal.js';
import { Variables } from './variables.js';

const themes = { plain: 'Plain', novel: 'Novel', pixel: 'Pixel' };

const conversationOf = (request: PlayRequest) =>
  'replay' in request ? request.replay.starts.at(-1) : request.conversation;

export function PlayPane({ files, survey, request, assetBase, onPlaying }: PlayPaneProps) {
  const stage = useRef<HTMLDivElement>(null);
  const [rehearsal, setRehearsal] = useState<Rehearsal | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [theme, setTheme] = useState('plain');
  const [isExporting, setExporting] = useState(false);
  const keys = survey.conversations.map(({ key }) => key);
  const asked = rehearsal?.request && conversationOf(rehearsal.request);
  const conversation = keys.find((key) => key === asked) ?? keys[0];
  const playing = rehearsal?.playing ?? null;
  const report = useEffectEvent(onPlaying);

  useEffect(() => {
    const box = document.createElement('palaver-box');
    box.toggleAttribute('embedded');
    stage.current?.append(box);
    let made: Rehearsal | undefined;
    box.ready.then(
      () => {
        if (!box.isConnected) return;
        made = new Rehearsal(box, redraw);
        setRehearsal(made);
      },
      (error: Error) => box.isConnected && setFailure(error.message),
    );
    return () => {
      made?.close();
      box.remove();
      report(null);
    };
  }, []);

  function play(wanted: PlayRequest): void {
    // The box takes the focus from its stage, but never from a writer who is typing.
    if (!document.activeElement?.matches(':read-write, select')) stage.current?.focus({ preventScroll: true });
    void rehearsal?.play(wanted);
  }
  const serve = useEffectEvent(play);

  function restart(): void {
    if (conversation === undefined) return;
    play(asked === conversation && rehearsal?.request ? rehearsal.request : { conversation });
  }

  function reset(): void {
    const wasOpen = rehearsal?.isOpen;
    rehearsal?.reset();
    if (wasOpen) restart();
  }

  async function exportPage(): Promise<void> {
    if (!rehearsal || conversation === undefined) return;
    setExporting(true);
    await downloadPage({ files, conversation, theme, assetBase }, rehearsal.log);
    setExporting(false);
  }

  useEffect(() => stage.current?.querySelector('palaver-box')?.setAttribute('theme', theme), [theme]);
  useEffect(() => rehearsal?.offer(files, assetBase), [rehearsal, files, assetBase]);
  useEffect(() => void (rehearsal && request && serve(request)), [rehearsal, request]);
  useEffect(() => report(playing), [playing]);

  const problem = failure ?? rehearsal?.loadError;
  const isIdle = !rehearsal?.isOpen;
  const cannotPlay = !rehearsal || conversation === undefined;
  const tools = [
    { label: 'Restart', Icon: RotateCcw, disabled: cannotPlay, run: restart },
    { label: 'Stop', Icon: CircleStop, disabled: isIdle, run: () => rehearsal?.stop() },
    { label: 'Reset state', Icon: TimerReset, disabled: !rehearsal?.hasStory, run: reset },
  ];
  return (
    <div className="play-pane">
      <div className="play-tools">
        <select
          className="input"
          aria-label="Conversation to play"
          disabled={cannotPlay}
          value={conversation ?? ''}
          onChange={({ target }) => play({ conversation: target.value })}
        >
          {keys.map((key) => (
            <option key={key} value={key}>
              {key}
            </option>
          ))}
        </select>
        {tools.map(({ label, Icon, disabled, run }) => (
          <IconButton key={label} icon={Icon} label={label} disabled={disabled} onClick={run} />
        ))}
      </div>
      <div className="play-stage" ref={stage} tabIndex={-1}>
        {isIdle && (
          <button type="button" className="button primary" disabled={cannotPlay} onClick={restart}>
            <Play size={14} fill="currentColor" /> {rehearsal?.hasStory ? 'Play again' : 'Start playing'}
          </button>
        )}
      </div>
      <div role="status">
        {problem && (
          <p className="play-problem">
            <CircleAlert size={14} />
            <span>
              <b>{rehearsal?.hasStory ? 'Playing the last version without errors.' : 'The story cannot play yet.'}</b>{' '}
              {problem}
            </span>
          </p>
        )}
      </div>
      <div className="play-tools">
        <select
          className="input"
          aria-label="Theme of the box"
          value={theme}
          onChange={({ target }) => setTheme(target.value)}
        >
          {Object.entries(themes).map(([name, label]) => (
            <option key={name} value={name}>
              {label} theme
            </option>
          ))}
        </select>
        <button type="button" className="button" disabled={cannotPlay || isExporting} onClick={exportPage}>
          <Download size={14} /> Export as a page
        </button>
      </div>
      {rehearsal && <Variables variables={survey.variables} rehearsal={rehearsal} />}
      {rehearsal && <LogView log={rehearsal.log} entries={rehearsal.log.entries} />}
    </div>
  );
}
