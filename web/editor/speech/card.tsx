import { Handle, type NodeProps, Position, useUpdateNodeInternals } from '@xyflow/react';
import { ArrowUpRight, Ban, CircleAlert, Flag, Lock, Play, Plus, Split, Timer, Undo2, Unlink, Zap } from 'lucide-react';
import type { Fields } from 'palaver/tools';
import { type CSSProperties, memo, useEffect, useRef } from 'react';
import type { Problem } from '../contracts.js';
import { type Card, type Exit, effectsOf, exitsOf, summaryOf } from './cards.js';
import { useCommands } from './commands.js';
import { isGiven, textOf } from './json.js';
import { Prose } from './prose.js';
import { useWatch } from './store.js';
import { useStory } from './story.js';
import { spotOf } from './view.js';

export const exitNames: Record<Exit['kind'], string> = {
  followup: 'then',
  else: 'else',
  branch: 'if',
  call: 'call',
  jump: 'jump',
  nextStart: 'next start',
  group: 'pick',
};

const noteIcons = { loop: Undo2, far: ArrowUpRight, missing: Unlink };
const noteVerbs = { loop: 'Back to', far: 'Open', missing: 'Relink:' };

function Port({ exit }: { exit: Exit }) {
  const className = `kind-${exit.kind} ${exit.to !== null || exit.note ? 'linked' : ''}`;
  // A member is in its group by where it is written, not by a link.
  const isConnectable = exit.kind !== 'group';
  return <Handle type="source" position={Position.Right} id={exit.id} {...{ className, isConnectable }} />;
}

function Note({ exit, tabIndex }: { exit: Exit; tabIndex: number }) {
  const commands = useCommands();
  const { note } = exit;
  if (!note) return null;
  const Icon = noteIcons[note.type];
  const name = `${noteVerbs[note.type]} ${note.text}`;
  return (
    <button
      type="button"
      className={`speech-note nodrag ${note.type}`}
      {...{ tabIndex, title: name, 'aria-label': name }}
      onClick={(event) => {
        event.stopPropagation();
        const spot = spotOf(event.target);
        commands.run(() => (note.type === 'missing' && spot ? commands.askLink(spot, exit) : commands.follow(exit)));
      }}
    >
      <Icon size={12} />
      <span>{note.text}</span>
    </button>
  );
}

function ExitRow({ exit, tabIndex }: { exit: Exit; tabIndex: number }) {
  return (
    <div className={`speech-exit kind-${exit.kind}`}>
      <b>{exit.kind === 'branch' && !exit.condition ? 'always' : exitNames[exit.kind]}</b>
      {exit.condition && <code title={exit.condition}>{exit.condition}</code>}
      <Note {...{ exit, tabIndex }} />
      <Port exit={exit} />
    </div>
  );
}

function Badges({ fields }: { fields: Fields }) {
  const badges = [
    isGiven(fields.if) && { kind: 'condition', Icon: fields.locked ? Lock : Split, text: textOf(fields.if) },
    fields.once === true && { kind: 'condition', text: 'once' },
    isGiven(fields.timeout) && { kind: 'condition', Icon: Timer, text: `${textOf(fields.timeout)} s` },
    ...effectsOf(fields).map((text) => ({ kind: 'effect', Icon: Zap, text })),
    fields.end === true && { kind: 'stop', text: 'end' },
    fields.return === true && { kind: 'stop', text: 'return' },
  ].filter((badge) => badge !== false);
  if (badges.length === 0) return null;
  return (
    <div className="speech-badges">
      {badges.map(({ kind, Icon, text }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: The same effect may be given twice.
        <span key={index} className={`speech-badge ${kind}`} title={text}>
          {Icon && <Icon size={11} />}
          <code>{text}</code>
        </span>
      ))}
    </div>
  );
}

const severityOf = (problems: Problem[]) =>
  problems.some(({ severity }) => severity === 'error') ? 'error' : problems.length > 0 ? 'warning' : '';

interface BodyProps {
  card: Card;
  color: string | null | undefined;
  problems: Problem[] | undefined;
  unreachable: (string | null)[] | undefined;
  isPlaying: boolean;
  isSelected: boolean;
}

const Body = memo(function Body({ card, color, problems = [], unreachable = [], isPlaying, isSelected }: BodyProps) {
  const commands = useCommands();
  const { id, path, fields } = card.element;
  const { followup, responses, others } = card;
  // Tab stays within the selected card, and the arrow keys go between cards.
  const tabIndex = isSelected ? 0 : -1;
  const isSilent = !isGiven(fields.npc);
  const isDead = unreachable.includes(null);
  const speaker = isSilent && responses.length === 0 ? 'Silent step' : card.element.speaker || 'Narrator';
  const leadsOn = followup.to !== null || followup.note !== null;
  const leaves = fields.end === true || fields.return === true || others.some(({ kind }) => kind === 'jump');
  return (
    <article
      className={`speech-card ${severityOf(problems)} ${isPlaying ? 'playing' : ''} ${isSilent ? 'silent' : ''} ${isDead ? 'dead' : ''}`}
      style={color && !isSilent && CSS.supports('color', color) ? ({ '--speaker': color } as CSSProperties) : undefined}
      aria-label={`${speaker}: ${summaryOf(card.element)}`}
      aria-current={isSelected}
      data-element={id}
      tabIndex={tabIndex}
      onFocus={({ target }) => {
        if (target.matches('textarea')) commands.store.board.select([id], spotOf(target)?.response);
      }}
    >
      <header>
        <Handle type="target" position={Position.Left} isConnectableStart={false} />
        <b>{speaker}</b>
        <span className="muted">{textOf(fields.face)}</span>
        {problems.length > 0 && (
          <span className="speech-flag problem" title={problems.map(({ message }) => message).join('\n')}>
            <CircleAlert size={12} />
            {problems.length}
            <span className="visually-hidden"> to mend</span>
          </span>
        )}
        {isDead && (
          <span className="speech-flag dead">
            <Ban size={11} /> Never plays
          </span>
        )}
        {isPlaying && (
          <span className="speech-flag playing">
            <Play size={11} /> Playing
          </span>
        )}
        {card.element.isStart && (
          <span className="speech-flag">
            <Flag size={11} /> Start
          </span>
        )}
      </header>
      <div className="speech-line">
        <Prose
          path={[...path, 'npc']}
          written={fields.npc}
          label="Line"
          placeholder={isSilent ? 'No line' : 'What is said?'}
          tabIndex={tabIndex}
        />
        <Badges fields={fields} />
      </div>
      {responses.map((response, index) => (
        <div
          key={response.id}
          data-response={response.id}
          className={`speech-response ${severityOf(problems.filter(({ location }) => location?.response === response.id))} ${unreachable.includes(response.id) ? 'dead' : ''}`}
          title={unreachable.includes(response.id) ? 'No play can pick this response' : undefined}
        >
          <div className="speech-reply" data-number={index + 1}>
            <Prose
              path={[...response.path, 'text']}
              written={response.fields.text}
              label={`Response ${index + 1}`}
              placeholder="What does the player say?"
              tabIndex={tabIndex}
            />
            <Port exit={response.followup} />
          </div>
          <Badges fields={response.fields} />
          <Note exit={response.followup} tabIndex={tabIndex} />
          {response.others.map((exit) => (
            <ExitRow key={exit.id} {...{ exit, tabIndex }} />
          ))}
        </div>
      ))}
      {others.map((exit) => (
        <ExitRow key={exit.id} {...{ exit, tabIndex }} />
      ))}
      <footer>
        <button
          type="button"
          className="speech-add nodrag"
          aria-label="Add a response"
          tabIndex={tabIndex}
          onClick={() => commands.run(() => commands.addResponse(id, true))}
        >
          <Plus size={13} /> Response
        </button>
        <Note exit={followup} tabIndex={tabIndex} />
        {(leadsOn || (responses.length === 0 && !leaves)) && (
          <>
            {!followup.note && <span>{leadsOn ? 'then' : card.element.group === null && 'ends'}</span>}
            <Port exit={followup} />
          </>
        )}
      </footer>
    </article>
  );
});

export function CardNode({ id, selected }: NodeProps) {
  const card = useWatch(({ cards }) => cards.get(id));
  const { survey, problems, unreachable, playing } = useStory();
  const measureAgain = useUpdateNodeInternals();
  // The canvas notices a change of size by itself, but not ports that trade places.
  const ports = card && exitsOf(card).reduce((all, exit) => `${all} ${exit.id}${exit.to === null}`, '');
  const measured = useRef(ports);
  useEffect(() => {
    if (measured.current !== ports) measureAgain(id);
    measured.current = ports;
  }, [id, ports, measureAgain]);
  if (!card) return null;
  const color = survey.characters.find((character) => character.id === card.element.speaker)?.color;
  return (
    <Body
      {...{ card, color }}
      problems={problems.get(id)}
      unreachable={unreachable.get(id)}
      isPlaying={playing === id}
      isSelected={selected}
    />
  );
}
