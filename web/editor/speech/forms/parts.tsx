// Pieces that the inspector and the file's settings share.
import { ChevronRight, CircleAlert, Plus, Trash2 } from 'lucide-react';
import type { Json, Survey } from 'palaver/tools';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../../controls.js';
import { isGiven, isObject } from '../json.js';
import { useStore } from '../store.js';
import { useStory } from '../story.js';
import { AsWritten, type Offers, TextField, textOrBoolean } from './fields.js';
import type { Slot } from './slot.js';

/** Completes the variable that is being typed at the end of an expression. */
export function variableOffers({ variables }: Survey): Offers {
  return (typed) => {
    const [, before] = /^(.*)\$[\p{L}\p{N}_]*$/u.exec(typed || '$') ?? [];
    return before === undefined ? [] : variables.map(({ name }) => `${before}$${name}`);
  };
}

export function ConditionField({ slot, label = 'Condition' }: { slot: Slot; label?: string }) {
  const offers = variableOffers(useStory().survey);
  return <TextField {...{ label, slot, offers }} isCode placeholder="Always" read={textOrBoolean} />;
}

/** Starts open if it has something in it. What is folded away is not drawn. */
export function Fold({ title, isUsed, children }: { title: string; isUsed: boolean; children: ReactNode }) {
  const [isOpen, setOpen] = useState(isUsed);
  return (
    <div className="speech-fold">
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <ChevronRight size={14} /> {title}
      </button>
      {isOpen && <div className="speech-form">{children}</div>}
    </div>
  );
}

/** Shows the fields of an object, unless something else is written there. */
export function IfObject({ slot, label, children }: { slot: Slot; label: string; children: ReactNode }) {
  return isGiven(slot.value) && !isObject(slot.value) ? <AsWritten {...{ label, slot }} /> : children;
}

export function RemoveButton({ slot, label }: { slot: Slot; label: string }) {
  const store = useStore();
  return <IconButton icon={Trash2} label={`Remove ${label}`} onClick={() => store.edit(slot.write(undefined))} />;
}

export function AddButton({ onClick, children }: { onClick(): unknown; children: string }) {
  return (
    <button type="button" className="button speech-more" onClick={onClick}>
      <Plus size={14} /> {children}
    </button>
  );
}

export function WriteButton({ slot, value, children }: { slot: Slot; value: Json; children: string }) {
  const store = useStore();
  return <AddButton onClick={() => store.edit(slot.write(value))}>{children}</AddButton>;
}

export function Problems({ element }: { element: string | null }) {
  return useStory()
    .problems.get(element)
    ?.map(({ severity, message, line, column }) => (
      <p key={`${line}:${column}:${message}`} className={`speech-problem ${severity}`}>
        <CircleAlert size={14} /> {message}
      </p>
    ));
}
