// What a file declares for the whole story.
import type { Json } from 'palaver/tools';
import type { ReactNode } from 'react';
import { isGiven, textOf } from '../json.js';
import { useStore, useWatch } from '../store.js';
import { useStory } from '../story.js';
import { Npcs, Talks } from './ambient.js';
import { Collection } from './collection.js';
import { CheckField, choicesOf, ListField, NumberField, SelectField, TextField } from './fields.js';
import { Fold, IfObject, Problems } from './parts.js';
import { Slot } from './slot.js';

const variableTypes: [type: string, label: string, fresh: Json][] = [
  ['boolean', 'True or false', false],
  ['number', 'Number', 0],
  ['string', 'Text', ''],
  ['object', 'No default', null],
];

function Variable({ slot }: { slot: Slot }) {
  const store = useStore();
  const type = typeof slot.value;
  if (type === 'object' && isGiven(slot.value)) return <TextField label="Starts as" slot={slot} />;
  return (
    <>
      <select
        className="input"
        aria-label="Type"
        value={type}
        onChange={({ target }) => store.edit(slot.write(variableTypes[target.selectedIndex]?.[2]))}
      >
        {variableTypes.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      {type === 'boolean' && <CheckField label="Starts true" slot={slot} usual={null} />}
      {type === 'number' && <NumberField label="Starts as" slot={slot} empty={0} />}
      {type === 'string' && <TextField label="Starts as" slot={slot} read={String} />}
    </>
  );
}

function Actions({ slot }: { slot: Slot }) {
  const { actions } = useStory().survey;
  if (Array.isArray(slot.value)) return <ListField label="Action" slot={slot} offers={actions} isCode isAlwaysList />;
  return (
    <Collection noun="action" slot={slot} fresh={{}} offers={actions}>
      {(action) => (
        <IfObject slot={action} label="As written">
          <CheckField label="Changes the game" slot={action.at('changesGame')} usual />
        </IfObject>
      )}
    </Collection>
  );
}

function Character({ slot, id }: { slot: Slot; id: string }) {
  const color = textOf(slot.at('color').value);
  const sheet = slot.at('sheet', { optional: true });
  const hasSheet = isGiven(sheet.value);
  const faces = slot.at('faces', { optional: true });
  return (
    <IfObject slot={slot} label="As written">
      <div className="speech-columns">
        <TextField label="Name" slot={slot.at('name')} placeholder={id} />
        <div className="speech-swatch" style={{ borderColor: color }}>
          <TextField label="Colour" slot={slot.at('color')} placeholder="#c04040" />
        </div>
        <SelectField label="Side" slot={slot.at('side')} choices={choicesOf('Any', ['left', 'center', 'right'])} />
        <SelectField label="Art faces" slot={slot.at('facing')} choices={choicesOf('(right)', ['left', 'right'])} />
      </div>
      <Fold title={`Faces (${Object.keys(faces.value ?? {}).length})`} isUsed={false}>
        <IfObject slot={sheet} label="Sheet">
          <div className="speech-columns">
            <TextField label="Sheet" slot={sheet.at('image')} placeholder="One image of all faces" />
            <NumberField label="Columns" slot={sheet.at('columns')} />
            <NumberField label="Rows" slot={sheet.at('rows')} />
          </div>
        </IfObject>
        <Collection noun="face" slot={faces} fresh={hasSheet ? Object.keys(faces.value ?? {}).length : ''}>
          {(face) =>
            typeof face.value === 'number' ? (
              <NumberField label="Cell" slot={face} empty={0} />
            ) : (
              <TextField label="Image" slot={face} placeholder="An image’s address" read={String} />
            )
          }
        </Collection>
      </Fold>
    </IfObject>
  );
}

function Section({ title, about, children }: { title: string; about: string; children: ReactNode }) {
  return (
    <section className="panel" aria-label={title}>
      <h2>{title}</h2>
      <p className="muted">{about}</p>
      {children}
    </section>
  );
}

export function Settings() {
  const { survey } = useStory();
  const file = new Slot(
    [],
    useWatch(({ fields }) => fields),
  );
  const at = (key: string) => file.at(key, { optional: true });
  return (
    <div className="speech-settings">
      <Problems element={null} />
      <Section title="Variables" about="What the story remembers. Once any are listed, a misspelt one is caught.">
        <Collection
          noun="variable"
          slot={at('variables')}
          fresh={false}
          offers={survey.variables.map(({ name }) => name)}
        >
          {(variable) => <Variable slot={variable} />}
        </Collection>
      </Section>
      <Section title="Actions" about="What the story may ask of the game.">
        <Actions slot={at('actions')} />
      </Section>
      <Section title="Characters" about="Who speaks, with which name, colour and faces.">
        <Collection noun="character" slot={at('characters')} fresh={{}} isTall>
          {(slot, id) => <Character {...{ slot, id }} />}
        </Collection>
      </Section>
      <Section
        title="NPCs and barks"
        about="Whom the player can walk up to. A bark is named idle, approach, or for a cue of the game’s."
      >
        <Npcs slot={at('npcs')} />
      </Section>
      <Section title="Talks" about="Conversations that NPCs have with each other, in speech bubbles.">
        <Talks slot={at('talks')} />
      </Section>
    </div>
  );
}
