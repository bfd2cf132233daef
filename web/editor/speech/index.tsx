import '@xyflow/react/dist/base.css';
import './canvas.css';
import './card.css';
import './card-rows.css';
import './overlays.css';
import './forms/forms.css';
import './forms/settings.css';
import { ReactFlowProvider } from '@xyflow/react';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import type { SpeechPaneProps } from '../contracts.js';
import { Canvas } from './canvas.js';
import { Commands, CommandsContext, type Question } from './commands.js';
import { DeleteDialog, LinkDialog } from './dialogs.js';
import { Inspector } from './forms/inspector.js';
import { Settings } from './forms/settings.js';
import { handleKey } from './keys.js';
import { SpeechStore, StoreContext, useStore, useWatch } from './store.js';
import { StoryContext } from './story.js';
import { Hints, Toolbar } from './toolbar.js';

function Conversation(props: SpeechPaneProps & { conversation: string }) {
  const { conversation, target, playing, survey, onPlay, onGoTo } = props;
  const store = useStore();
  const [question, setQuestion] = useState<Question | null>(null);
  const [isReady, setReady] = useState(false);
  // A dialog opens at once, to take the keys that follow.
  const host = { survey, onPlay, onGoTo, ask: (question: Question) => flushSync(() => setQuestion(question)) };
  const [commands] = useState(() => new Commands(store, conversation, host));
  useEffect(() => {
    commands.host = host;
  });

  useEffect(() => {
    if (!isReady) return;
    const [first, second] = store.cards.values();
    const isNew = !second && first?.element.fields.npc === '' && first.responses.length === 0;
    const wanted = target?.conversation === conversation ? target.element : undefined;
    const element = wanted ?? (isNew ? first.element.id : undefined);
    if (element === undefined) return;
    commands.run(() => commands.view.focus({ element, response: target?.response, inLine: true }));
  }, [isReady, target, commands, store, conversation]);

  const playingHere = playing?.conversation === conversation ? playing.element : null;
  useEffect(() => {
    // Not from under a writer who is typing in a card.
    const isTyping = commands.view.canvas?.querySelector('textarea:focus');
    if (isReady && playingHere !== null && !isTyping) commands.view.reveal(playingHere);
  }, [isReady, playingHere, commands]);

  const onReady = useCallback(() => setReady(true), []);
  const onClose = () => setQuestion(null);
  return (
    <CommandsContext value={commands}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: It only hears the keys of the controls in it. */}
      <div
        className={`speech-conversation ${isReady ? '' : 'opening'}`}
        onKeyDown={(event) => handleKey(commands, event)}
      >
        <div className="speech-stage">
          <Toolbar />
          <ReactFlowProvider>
            <Canvas onReady={onReady} />
          </ReactFlowProvider>
          <Hints />
        </div>
        <Inspector />
        {question?.ask === 'link' && <LinkDialog {...{ question, onClose }} />}
        {question?.ask === 'delete' && <DeleteDialog {...{ question, onClose }} />}
      </div>
    </CommandsContext>
  );
}

function Content(props: SpeechPaneProps) {
  const { conversation } = props;
  const isLoaded = useWatch((store) => store.isLoaded);
  const isReadable = useWatch(({ fields }) => fields !== null);
  if (!isLoaded) return null;
  if (isReadable) return conversation === null ? <Settings /> : <Conversation {...props} conversation={conversation} />;
  return <p className="speech-absent muted">This is not in the file, or the file is not valid JSON. See its source.</p>;
}

export function SpeechPane(props: SpeechPaneProps) {
  const { document, conversation, survey, problems, unreachable, playing } = props;
  const store = useMemo(() => new SpeechStore(document, conversation), [document, conversation]);
  useEffect(() => store.follow(), [store]);
  const byElement = useMemo(() => {
    const here = problems.filter(({ location }) => (location?.conversation ?? null) === conversation);
    return Map.groupBy(here, ({ location }) => location?.element ?? null);
  }, [problems, conversation]);
  const element = playing && playing.conversation === conversation ? playing.element : null;
  const dead = useMemo(() => {
    const here = (unreachable ?? []).map(({ path }) => path).filter(([key]) => key === conversation);
    const paths = [...Map.groupBy(here, ([, element]) => element)];
    return new Map(paths.map(([element, own]) => [element, own.map(([, , response]) => response ?? null)]));
  }, [unreachable, conversation]);
  const story = useMemo(
    () => ({ survey, problems: byElement, unreachable: dead, playing: element }),
    [survey, byElement, dead, element],
  );
  return (
    <StoreContext value={store}>
      <StoryContext value={story}>
        <div className="speech-pane">
          <Content key={store.id} {...props} />
        </div>
      </StoryContext>
    </StoreContext>
  );
}
