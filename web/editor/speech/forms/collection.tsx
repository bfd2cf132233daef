import { Plus } from 'lucide-react';
import type { Json } from 'palaver/tools';
import { type FormEvent, type ReactNode, useState } from 'react';
import { fieldsOf } from '../json.js';
import { useStore } from '../store.js';
import { Input } from './fields.js';
import { IfObject, RemoveButton } from './parts.js';
import type { Slot } from './slot.js';

interface NameProps {
  noun: string;
  taken: string[];
  offers?: string[];
  onAdd(name: string): unknown;
}

function NewName({ noun, taken, offers, onAdd }: NameProps) {
  const [typed, setTyped] = useState('');
  const name = typed.trim().replace(/^\$/, '');
  const isTaken = taken.includes(name);
  function submit(event: FormEvent) {
    event.preventDefault();
    if (!name || isTaken) return;
    onAdd(name);
    setTyped('');
  }
  return (
    <form className="speech-new" onSubmit={submit}>
      <Input
        label={`New ${noun}`}
        placeholder={`New ${noun}`}
        value={typed}
        offers={offers?.filter((offer) => !taken.includes(offer))}
        onType={setTyped}
      />
      <button type="submit" className="button" aria-label={`Add ${noun}`} disabled={!name || isTaken}>
        <Plus size={14} /> Add
      </button>
      {isTaken && <small role="alert">There is one of that name already.</small>}
    </form>
  );
}

interface Props {
  noun: string;
  slot: Slot;
  offers?: string[];
  /** What a new entry starts as. */
  fresh: Json;
  /** For entries with too many fields to stand in a row. */
  isTall?: boolean;
  children(entry: Slot, name: string): ReactNode;
}

/** An object whose keys are names that the writer picks. */
export function Collection({ noun, slot, offers, fresh, isTall, children }: Props) {
  const store = useStore();
  const taken = Object.keys(fieldsOf(slot.value));
  return (
    <IfObject slot={slot} label="As written">
      {taken.map((name) => (
        <fieldset key={name} className={isTall ? 'speech-entry tall' : 'speech-entry'} aria-label={`${noun} ${name}`}>
          <code>{name}</code>
          <div className="speech-entry-fields">{children(slot.at(name), name)}</div>
          <RemoveButton slot={slot.at(name)} label={`${noun} ${name}`} />
        </fieldset>
      ))}
      <NewName {...{ noun, taken, offers }} onAdd={(name) => store.edit(slot.at(name).write(fresh))} />
    </IfObject>
  );
}
