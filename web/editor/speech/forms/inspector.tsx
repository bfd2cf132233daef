import { ArrowDown, ArrowLeft, ArrowUp, Flag, Trash2 } from 'lucide-react';
import { counted } from '../../../tools/text.js';
import { IconButton } from '../../controls.js';
import { type Card, summaryOf } from '../cards.js';
import { useCommands } from '../commands.js';
import { hasAny, textOf } from '../json.js';
import { useWatch } from '../store.js';
import { useStory } from '../story.js';
import { Effects, Stage } from './effects.js';
import {
  CheckField,
  type Choice,
  choicesOf,
  ListField,
  NumberField,
  SelectField,
  TextField,
  textOrBoolean,
} from './fields.js';
import { Branches, Leaving, LinkField } from './flow.js';
import { AddButton, ConditionField, Fold, IfObject, Problems } from './parts.js';
import { Slot } from './slot.js';

const picks: Choice[] = [
  [undefined, 'The first'],
  ['specific', 'The most specific'],
  ['least-recent', 'The least recent'],
  ['random', 'One at random'],
];

function SpeakerField({ slot, none }: { slot: Slot; none: string }) {
  const ids = useStory().survey.characters.map(({ id }) => id);
  // Without a cast, a speaker is any name.
  if (ids.length === 0) return <TextField label="Speaker" slot={slot} placeholder={none} />;
  return <SelectField label="Speaker" slot={slot} choices={[...choicesOf(none, ids), ['', 'The narrator']]} />;
}

function Tags({ part }: { part: Slot }) {
  return (
    <Fold title="Tags" isUsed={hasAny(part.value, 'tags')}>
      <ListField label="Tag" slot={part.at('tags')} placeholder="A word for the game" />
    </Fold>
  );
}

function ConversationForm() {
  const graph = useWatch((store) => store.graph);
  if (!graph) return null;
  const conversation = new Slot(graph.path, graph.fields);
  return (
    <>
      <header>
        <h2>Conversation</h2>
        <code className="muted">{graph.key}</code>
      </header>
      <div className="speech-form">
        <Problems element={null} />
        <TextField label="Name shown" slot={conversation.at('name')} placeholder="For lines with no speaker" />
        <SpeakerField slot={conversation.at('speaker')} none="The name above" />
        <LinkField label="Starts at" slot={conversation.at('start')} none="Pick an element" />
        <CheckField label="The player may leave" slot={conversation.at('leavable')} usual />
        <p className="muted">
          {counted(graph.elements.length, 'element')}. Select a card or a response for its conditions, effects and
          staging.
        </p>
      </div>
    </>
  );
}

function ElementForm({ card }: { card: Card }) {
  const commands = useCommands();
  const { survey } = useStory();
  const usual = useWatch(({ fields }) => textOf(fields?.speaker ?? fields?.name));
  const mayLeave = useWatch(({ fields }) => fields?.leavable !== false);
  const { id, path, fields, group } = card.element;
  const part = new Slot(path, fields);
  const faces = survey.characters.find((character) => character.id === card.element.speaker)?.faces ?? [];
  const onDismiss = part.at('onDismiss', { optional: true });
  const responses = card.responses.map(({ id, fields }): Choice => [id, textOf(fields.text)]);
  const isGroup = card.others.some(({ kind }) => kind === 'group');
  return (
    <>
      <header>
        <h2>Element</h2>
        <code className="muted">{id}</code>
        <IconButton
          icon={Flag}
          label="Make this the start"
          disabled={card.element.isStart}
          onClick={() => commands.setStart(id)}
        />
      </header>
      <div className="speech-form">
        <Problems element={id} />
        <div className="speech-pair">
          <SpeakerField slot={part.at('speaker')} none={usual ? `(${usual})` : '(Nobody)'} />
          <TextField label="Face" slot={part.at('face')} offers={faces} placeholder={faces[0]} />
        </div>
        <ConditionField slot={part.at('if')} />
        <CheckField label="Only once" slot={part.at('once')} />
        <CheckField label="The player may leave here" slot={part.at('leavable')} usual={mayLeave} />
        {hasAny(fields, 'if', 'once', 'else') && <LinkField label="Else" slot={part.at('else')} none="The followup" />}
        {group !== null && <NumberField label="Priority in its group" slot={part.at('priority')} placeholder="0" />}
        <Effects part={part} />
        <LinkField label="Followup" slot={part.at('followup')} none="None" />
        {fields.npc === '' && (
          <button type="button" className="button" onClick={() => commands.store.edit(part.at('npc').write(undefined))}>
            Make this a silent step
          </button>
        )}
      </div>
      <Stage part={part} />
      <Fold title="Voice" isUsed={hasAny(fields, 'voice')}>
        <TextField
          label="Voice clip"
          slot={part.at('voice')}
          offers={survey.sounds}
          placeholder="A sound or an address"
        />
      </Fold>
      <Branches part={part} />
      <Leaving part={part} />
      <Fold title="Time limit" isUsed={hasAny(fields, 'timeout', 'default')}>
        <div className="speech-pair">
          <NumberField label="Seconds" slot={part.at('timeout')} placeholder="No limit" />
          <SelectField label="Then pick" slot={part.at('default')} choices={[[undefined, 'None'], ...responses]} />
        </div>
      </Fold>
      <Fold title="Group" isUsed={isGroup}>
        {isGroup && <SelectField label="Of those available, play" slot={part.at('pick')} choices={picks} />}
        <AddButton onClick={() => commands.run(() => commands.addMember(id))}>Add a member</AddButton>
      </Fold>
      <Fold title="When the line is dismissed" isUsed={hasAny(fields, 'onDismiss')}>
        <IfObject slot={onDismiss} label="Effects">
          <Effects part={onDismiss} />
        </IfObject>
      </Fold>
      <Tags part={part} />
    </>
  );
}

function ResponseForm({ card, response }: { card: Card; response: Card['responses'][number] }) {
  const commands = useCommands();
  const part = new Slot(response.path, response.fields);
  const spot = { element: card.element.id, response: response.id };
  const index = card.responses.indexOf(response);
  const move = (later: boolean) => () => commands.run(() => commands.moveResponse(spot, later));
  return (
    <>
      <header>
        <IconButton
          icon={ArrowLeft}
          label="Show its element"
          onClick={() => commands.store.board.select([spot.element])}
        />
        <h2>Response {index + 1}</h2>
        <IconButton icon={ArrowUp} label="Move up" disabled={index === 0} onClick={move(false)} />
        <IconButton
          icon={ArrowDown}
          label="Move down"
          disabled={response === card.responses.at(-1)}
          onClick={move(true)}
        />
        <IconButton
          icon={Trash2}
          label="Delete the response"
          onClick={() => commands.run(() => commands.removeResponse(spot))}
        />
      </header>
      <div className="speech-form">
        <Problems element={spot.element} />
        <ConditionField slot={part.at('if')} />
        <TextField
          label="Locked reason"
          slot={part.at('locked')}
          placeholder="Hidden when not available"
          read={textOrBoolean}
        />
        <CheckField label="Only once" slot={part.at('once')} />
        <Effects part={part} />
        <LinkField label="Followup" slot={part.at('followup')} none="None" />
      </div>
      <Stage part={part} />
      <Branches part={part} />
      <Leaving part={part} />
      <Tags part={part} />
    </>
  );
}

function Several({ ids }: { ids: string[] }) {
  const cards = useWatch((store) => store.cards);
  const some = ids.slice(0, 20).flatMap((id) => cards.get(id)?.element ?? []);
  return (
    <>
      <header>
        <h2>{ids.length} elements</h2>
      </header>
      <ul className="speech-form muted">
        {some.map((element) => (
          <li key={element.id}>{summaryOf(element)}</li>
        ))}
      </ul>
    </>
  );
}

function Form() {
  const ids = useWatch(({ board }) => board.selection);
  const card = useWatch(({ cards, board }) => board.selection.map((id) => cards.get(id))[0]);
  const responseId = useWatch(({ board }) => board.response);
  const response = card?.responses.find(({ id }) => id === responseId);
  if (!card) return <ConversationForm />;
  if (ids.length > 1) return <Several ids={ids} />;
  if (response) return <ResponseForm key={JSON.stringify(response.path)} {...{ card, response }} />;
  return <ElementForm key={card.element.id} card={card} />;
}

export function Inspector() {
  return (
    <section className="speech-inspector" aria-label="Inspector">
      <Form />
    </section>
  );
}
