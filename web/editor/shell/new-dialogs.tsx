import { useState } from 'react';
import { isPlainPath } from '../../tools/file-rules.js';
import { addConversation, conversationKeys, createFile, freeKey } from './commands.js';
import { change, listing, place, project } from './connection.js';
import { FormDialog } from './dialog.js';
import { goTo } from './view.js';

const formats = [
  { extension: '.json', name: 'Speech file', use: 'Conversations, drawn as a graph' },
  { extension: '.yarn', name: 'Yarn script', use: "Text, in Yarn Spinner's language" },
  { extension: '.talk', name: 'Screenplay', use: 'A cutscene that reads aloud' },
];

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
  const typedExtension = /\.(json|yarn|talk|scene|po)$/i.exec(given)?.[0].toLowerCase();
  const name = typedExtension ? given : given + picked;
  return (
    <FormDialog
      title="New file"
      action="Create"
      isReady={given !== ''}
      fault={given && nameFault(name)}
      onSubmit={() => createFile(name)}
    >
      <label className="field">
        Name
        <input
          className="input"
          data-first
          placeholder="innkeeper"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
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
      <label className="field">
        Key
        <input
          className="input"
          data-first
          placeholder="innkeeper-greeting"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <p className="muted">The game starts the conversation by its key.</p>
      {original === undefined && (
        <label className="field">
          Speaker's name
          <input
            className="input"
            placeholder="Optional"
            value={speaker}
            onChange={(event) => setSpeaker(event.target.value)}
          />
        </label>
      )}
    </FormDialog>
  );
}
