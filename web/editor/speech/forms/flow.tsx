// The fields that say where a talk goes next.
import { ArrowUp, Link2 } from 'lucide-react';
import { useId } from 'react';
import { IconButton } from '../../controls.js';
import { type Exit, summaryOf } from '../cards.js';
import { useCommands } from '../commands.js';
import { hasAny, isGiven, isObject, listOf, textOf } from '../json.js';
import { useStore, useWatch } from '../store.js';
import { useStory } from '../story.js';
import { AsWritten, CheckField, choicesOf, SelectField, TextField } from './fields.js';
import { ConditionField, Fold, IfObject, RemoveButton, WriteButton } from './parts.js';
import type { Slot } from './slot.js';

export function LinkField({ label, slot, none }: { label: string; slot: Slot; none: string }) {
  const commands = useCommands();
  const cards = useWatch((store) => store.cards);
  const id = useId();
  if (isGiven(slot.value) && typeof slot.value === 'object') return <AsWritten {...{ label, slot }} />;
  const target = isGiven(slot.value) ? cards.get(textOf(slot.value)) : undefined;
  const to = target?.element.id ?? null;
  const exit: Exit = { id: '', kind: 'followup', path: slot.path, condition: '', to, note: null };
  const written = isGiven(slot.value) ? `No element “${textOf(slot.value)}”` : none;
  return (
    <div className="field">
      <span id={id}>{label}</span>
      <button
        type="button"
        id={`${id}-to`}
        className={`input speech-link-field ${target ? '' : 'unset'}`}
        aria-labelledby={`${id} ${id}-to`}
        aria-haspopup="dialog"
        onClick={() => commands.run(() => commands.host.ask({ ask: 'link', exit }))}
      >
        <Link2 size={14} />
        <span>{target ? summaryOf(target.element) : written}</span>
      </button>
    </div>
  );
}

function FarField({ label, slot }: { label: string; slot: Slot }) {
  const keys = useStory().survey.conversations.map(({ key }) => key);
  if (!isObject(slot.value)) return <TextField {...{ label, slot }} offers={keys} placeholder="A conversation" />;
  const conversation = slot.at('conversation');
  return (
    <div className="speech-row speech-inset">
      <div className="speech-form">
        <SelectField label={label} slot={conversation} choices={choicesOf('This conversation', keys)} />
        {isGiven(conversation.value) ? (
          <TextField label="At element" slot={slot.at('element')} placeholder="Its start" />
        ) : (
          <LinkField label="At element" slot={slot.at('element')} none="Its start" />
        )}
      </div>
      <RemoveButton slot={slot} label={label.toLowerCase()} />
    </div>
  );
}

export function Branches({ part }: { part: Slot }) {
  const store = useStore();
  const branch = part.at('branch', { optional: true });
  if (isGiven(branch.value) && !Array.isArray(branch.value)) return <AsWritten label="Branches" slot={branch} />;
  const arms = listOf(branch.value).map((_, index) => branch.at(index));
  const isFirst = !isGiven(branch.value);
  return (
    <Fold title="Branches" isUsed={!isFirst}>
      {arms.map((arm, index) => (
        <div key={arm.path.at(-1)} className="speech-row speech-inset">
          <div className="speech-form">
            <IfObject slot={arm} label={`Branch ${index + 1}`}>
              <ConditionField label={`Branch ${index + 1}, if`} slot={arm.at('if')} />
              {hasAny(arm.value, 'jump') && <FarField label="Jump to" slot={arm.at('jump')} />}
              {hasAny(arm.value, 'end') && <CheckField label="End the talk" slot={arm.at('end')} />}
              {hasAny(arm.value, 'return') && <CheckField label="Return" slot={arm.at('return')} />}
              {!hasAny(arm.value, 'jump', 'end', 'return') && (
                <LinkField label="Go to" slot={arm.at('followup')} none="Pick an element" />
              )}
            </IfObject>
          </div>
          <div>
            <RemoveButton slot={arm} label={`branch ${index + 1}`} />
            <IconButton
              icon={ArrowUp}
              label={`Try branch ${index + 1} earlier`}
              disabled={index === 0}
              onClick={() => store.edit([{ do: 'move', path: arm.path, later: false }])}
            />
          </div>
        </div>
      ))}
      <WriteButton slot={isFirst ? branch : branch.at(arms.length)} value={isFirst ? [{}] : {}}>
        Add a branch
      </WriteButton>
    </Fold>
  );
}

export function Leaving({ part }: { part: Slot }) {
  return (
    <Fold title="Jump, call or end" isUsed={hasAny(part.value, 'jump', 'call', 'return', 'end', 'nextStart')}>
      <FarField label="Jump to" slot={part.at('jump')} />
      <FarField label="Call" slot={part.at('call')} />
      <div className="speech-pair">
        <CheckField label="Return" slot={part.at('return')} />
        <CheckField label="End the talk" slot={part.at('end')} />
      </div>
      <LinkField label="Next time, start at" slot={part.at('nextStart')} none="The same place" />
    </Fold>
  );
}
