import './theme.css';
import { wrap } from 'comlink';
import { useEffect, useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { Playing, PlayRequest, SpeechHandle, Target } from './contracts.js';
import { PlayPane } from './play/index.js';
import type { Api } from './project/worker.js';
import { ScriptPane } from './script/index.js';
import { SpeechPane } from './speech/index.js';

const api = wrap<Api>(new Worker('project-worker.js', { type: 'module' }));
const isSpeech = (name: string, text = '') =>
  name.endsWith('.json') && (!text || /"(elements|conversations|variables)"/.test(text));

function App() {
  const [files, setFiles] = useState<Record<string, string>>({});
  const [target, setTarget] = useState<Target | null>(null);
  const [checked, setChecked] = useState<Awaited<ReturnType<Api['check']>>>();
  const [request, setRequest] = useState<PlayRequest | null>(null);
  const [playing, setPlaying] = useState<Playing | null>(null);
  const name = target?.file ?? '';
  const put = (file: string, text: string) => setFiles((all) => ({ ...all, [file]: text }));
  useEffect(() => {
    api.check(files, name).then(setChecked);
    Object.assign(window, { storyFiles: files });
  }, [files, name]);
  const handle = useMemo((): SpeechHandle => {
    const listeners = new Set<() => void>();
    const ask =
      (method: string) =>
      (...args: unknown[]) =>
        api.call(name, method, ...args) as Promise<never>;
    const change =
      (method: string) =>
      async (...args: unknown[]) => {
        const outcome = (await ask(method)(...args).catch(() => null)) as never;
        for (const listener of listeners) listener();
        api.text(name).then((text) => setFiles((all) => ({ ...all, [name]: text })));
        return outcome;
      };
    return {
      name,
      outline: ask('outline'),
      graph: ask('graph'),
      search: ask('search'),
      copy: ask('copy'),
      references: async (...args) =>
        ((await ask('references')(...args)) as never[]).map((link: import('palaver/tools').WrittenLink) => ({
          ...link,
          file: name,
        })),
      edit: change('edit'),
      undo: change('undo'),
      redo: change('redo'),
      subscribe(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    };
  }, [name]);
  async function open(given: File[]) {
    let first: Target | undefined;
    for (const file of given) {
      const text = await file.text();
      if (isSpeech(file.name, text)) await api.open(file.name, text);
      if (!text) await api.call(file.name, 'edit', [{ do: 'addConversation', conversation: 'talk', name: 'Ada' }]);
      put(file.name, text || (await api.text(file.name)));
      first ??= {
        file: file.name,
        conversation: isSpeech(file.name, text)
          ? ((await api.call(file.name, 'outline')) as import('palaver/tools').Outline).conversations[0]?.key
          : undefined,
      };
    }
    setTarget(first ?? null);
  }
  if (!checked) return null;
  const shared = {
    survey: checked.survey,
    problems: checked.problems.filter(({ file }) => file === name),
    target,
    playing,
    onPlay: setRequest,
    onGoTo: setTarget,
  };
  return (
    <div style={{ display: 'grid', grid: '100vh / 240px minmax(0, 1fr) auto' }}>
      <nav aria-label="Story" style={{ display: 'grid', alignContent: 'start' }}>
        <input
          type="file"
          multiple
          aria-label="Files to open"
          onChange={(event) => open([...(event.target.files ?? [])])}
        />
        <button type="button" className="button" onClick={() => open([new File([], 'story.json')])}>
          Start a story
        </button>
        <button type="button" className="button" onClick={() => handle.undo()}>
          Undo
        </button>
        <button type="button" className="button" onClick={() => handle.redo()}>
          Redo
        </button>
        {Object.keys(files).map((file) => (
          <button type="button" className="button" key={file} onClick={() => setTarget({ file })}>
            {file}
          </button>
        ))}
        {checked.survey.conversations.map(({ key, file }) => (
          <button
            type="button"
            className="button quiet"
            key={key}
            onClick={() => setTarget({ file, conversation: key })}
          >
            {key}
          </button>
        ))}
      </nav>
      <main style={{ display: 'grid', grid: 'minmax(0, 1fr) / minmax(0, 1fr)' }}>
        {target &&
          (isSpeech(name, files[name]) ? (
            <SpeechPane key={name} {...shared} document={handle} conversation={target.conversation ?? null} />
          ) : (
            <ScriptPane
              key={name}
              {...shared}
              name={name}
              text={files[name] ?? ''}
              onChange={(text) => put(name, text)}
            />
          ))}
      </main>
      {request && (
        <aside aria-label="Play" style={{ display: 'grid', grid: 'minmax(0, 1fr) / 380px' }}>
          <PlayPane files={files} survey={checked.survey} request={request} assetBase={null} onPlaying={setPlaying} />
        </aside>
      )}
    </div>
  );
}

createRoot(document.getElementById('editor') as HTMLElement).render(<App />);
