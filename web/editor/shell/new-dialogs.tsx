import { useState } from 'react';
import { isPlainPath, storyExtensionOf } from '../../tools/file-rules.js';
import { addConversation, conversationKeys, createFile, freeKey } from './commands.js';
import { change, listing, place, project } from './connection.js';
import { FormDialog } from './dialog.js';
import { goTo } from './view.js';

const formats = [
  { extension: '.json', name: 'Speech file', use: 'Conversations, drawn as a graph' },
  { extension: '.yarn', name: 'Yarn script', use: "Text, in Yarn Spinner's language" },
  { extension: '.talk', name: 'Screenplay', use: 'A cutscene that reads aloud' },
];

interface TypedFieldProps {
  label: string;
  isFirst?: boolean;
  placeholder: string;
  value: string;
  onType(text: string): void;
}

function TypedField({ label, isFirst, onType, ...rest }: TypedFieldProps) {
  return (
    <label className="field">
      {label}
      <input className="input" data-first={isFirst} onChange={(event) => onType(event.target.value)} {...rest} />
    </label>
  );
}

function nameFault(name: string): string | null {
  if (!isPlainPath(name) || /[*?"<>|]/.test(name))
    return 'A name cannot start with a dot, or hold any of \\ : * ? " < > |';
  if (!place && name.includes('/')) return 'A name cannot hold a slash.';
  if (/\.scene$/i.test(name)) return 'A scene can be opened here, but not started.';
  if (/\.po$/i.test(name)) return 'A translation can be opened here, but palaver strings starts it.';
  const isTaken = listing.get().files.some((file) => file.name.toLowerCase() === name.toLowerCase());
  return isTaken ? `There is already a file called ${name}.` : null;
}

export function NewFile() {
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState('.json');
  const given = typed.trim();
  const typedExtension = storyExtensionOf(given);
  const name = typedExtension ? given : given + picked;
  return (
    <FormDialog
      title="New file"
      action="Create"
      isReady={given !== ''}
      fault={given && nameFault(name)}
      onSubmit={() => createFile(name)}
    >
      <TypedField label="Name" isFirst placeholder="innkeeper" value={typed} onType={setTyped} />
      <fieldset className="shell-formats" aria-label="Format" disabled={Boolean(typedExtension)}>
        {formats.map(({ extension, name, use }) => (
          <label key={extension}>
            <input
              type="radio"
              name="format"
              checked={extension === (typedExtension ?? picked)}
              onChange={() => setPicked(extension)}
            />
            <span>
              <b>{name}</b> <span className="muted">{use}</span>
            </span>
            <code>{extension}</code>
          </label>
        ))}
      </fieldset>
    </FormDialog>
  );
}

/** With an `original`, makes a copy of that. */
export function NewConversation({ file, original }: { file: string; original?: string }) {
  const [typed, setTyped] = useState(original === undefined ? '' : freeKey(original));
  const [speaker, setSpeaker] = useState('');
  const key = typed.trim();
  async function create() {
    if (original === undefined) return addConversation(file, key, speaker.trim());
    const made = await change(project.edit(file, [{ do: 'duplicateConversation', conversation: original, as: key }]));
    if (made) goTo({ file, conversation: key });
  }
  return (
    <FormDialog
      title={original === undefined ? `New conversation in ${file}` : `Duplicate ${original}`}
      action={original === undefined ? 'Create' : 'Duplicate'}
      isReady={key !== ''}
      fault={conversationKeys().includes(key) ? `There is already a conversation called ${key}.` : null}
      onSubmit={create}
    >
      <TypedField label="Key" isFirst placeholder="innkeeper-greeting" value={typed} onType={setTyped} />
      <p className="muted">The game starts the conversation by its key.</p>
      {original === undefined && (
        <TypedField label="Speaker's name" placeholder="Optional" value={speaker} onType={setSpeaker} />
      )}
    </FormDialog>
  );
}
