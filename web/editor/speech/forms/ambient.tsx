// NPCs with their barks, and the talks between them.
import { isGiven, isObject, listOf } from '../json.js';
import { useStore } from '../store.js';
import { useStory } from '../story.js';
import { Collection } from './collection.js';
import { AsWritten, CheckField, choicesOf, ListField, NumberField, SelectField, TextField } from './fields.js';
import { ConditionField, IfObject, RemoveButton, WriteButton } from './parts.js';
import type { Slot } from './slot.js';

function Timing({ slot }: { slot: Slot }) {
  return (
    <div className="speech-columns">
      <ConditionField slot={slot.at('if')} />
      <NumberField label="Cooldown, seconds" slot={slot.at('cooldown')} />
      <NumberField label="Priority" slot={slot.at('priority')} />
      <NumberField label="Range" slot={slot.at('range')} />
      <CheckField label="Only once" slot={slot.at('once')} />
    </div>
  );
}

function BarkLines({ slot }: { slot: Slot }) {
  const lines = listOf(slot.value);
  const guarded = { npc: '' };
  const isList = Array.isArray(slot.value);
  return (
    <>
      <ListField
        label="Line"
        slot={slot}
        isAlwaysList
        placeholder="What is said?"
        renderObject={(line, label) => (
          <div className="speech-guarded">
            <TextField label={label} slot={line.at('npc')} read={String} />
            <ConditionField label={`${label}, if`} slot={line.at('if')} />
            <RemoveButton slot={line} label={label.toLowerCase()} />
          </div>
        )}
      />
      <WriteButton slot={isList ? slot.at(lines.length) : slot} value={isList ? guarded : [...lines, guarded]}>
        Add a line with a condition
      </WriteButton>
    </>
  );
}

function Bark({ slot }: { slot: Slot }) {
  const store = useStore();
  const keys = useStory().survey.conversations.map(({ key }) => key);
  if (!isObject(slot.value)) {
    const widen = () => store.edit(slot.write({ from: listOf(slot.value) }));
    return (
      <>
        <BarkLines slot={slot} />
        <button type="button" className="button quiet speech-more" onClick={widen}>
          Set a cooldown or range…
        </button>
      </>
    );
  }
  return (
    <>
      {isGiven(slot.value.conversation) ? (
        <SelectField label="Plays" slot={slot.at('conversation')} choices={choicesOf('Lines', keys)} />
      ) : (
        <BarkLines slot={slot.at('from')} />
      )}
      <Timing slot={slot} />
    </>
  );
}

export function Npcs({ slot }: { slot: Slot }) {
  const { survey } = useStory();
  const keys = survey.conversations.map(({ key }) => key);
  return (
    <Collection noun="NPC" slot={slot} fresh={{}} offers={survey.characters.map(({ id }) => id)} isTall>
      {(npc, name) => (
        <IfObject slot={npc} label="As written">
          <div className="speech-columns">
            <SelectField label="Conversation" slot={npc.at('conversation')} choices={choicesOf(`(${name})`, keys)} />
            <NumberField label="Talking range" slot={npc.at('range')} placeholder="96" />
          </div>
          <Collection
            noun="bark"
            slot={npc.at('barks', { optional: true })}
            fresh={[]}
            offers={['idle', 'approach']}
            isTall
          >
            {(bark) => <Bark slot={bark} />}
          </Collection>
        </IfObject>
      )}
    </Collection>
  );
}

export function Talks({ slot }: { slot: Slot }) {
  const { survey } = useStory();
  const keys = survey.conversations.map(({ key }) => key);
  return (
    <Collection noun="talk" slot={slot} fresh={{ between: [] }} offers={keys} isTall>
      {(talk) => (
        <IfObject slot={talk} label="As written">
          {isObject(talk.at('between').value) ? (
            <AsWritten label="Between" slot={talk.at('between')} />
          ) : (
            <ListField
              label="Between"
              slot={talk.at('between')}
              offers={survey.npcs}
              placeholder="An NPC"
              isAlwaysList
            />
          )}
          <Timing slot={talk} />
        </IfObject>
      )}
    </Collection>
  );
}
