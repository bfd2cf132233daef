import {
  ChevronDown,
  ChevronRight,
  Copy,
  FileBraces,
  FilePlus,
  FileText,
  FolderOpen,
  MessageSquare,
  Plus,
  Trash2,
} from 'lucide-react';
import { type KeyboardEvent, memo, useEffect, useMemo, useRef, useState } from 'react';
import { IconButton } from '../controls.js';
import type { FileSummary } from '../project/types.js';
import { chooseFiles } from './commands.js';
import { diagnosis, listing } from './connection.js';
import { Delete } from './delete-dialog.js';
import { NewConversation, NewFile } from './new-dialogs.js';
import { useSignal } from './signal.js';
import { dialog, goTo, useShown } from './view.js';

/** A file with more conversations than this starts folded, unless it is the one that is open. */
const mostUnfolded = 12;

type Severity = 'error' | 'warning';

interface RowProps {
  file: string;
  conversation: string;
  size: number;
  isCurrent: boolean;
  severity?: Severity;
}

const Mark = ({ severity }: { severity?: Severity }) =>
  severity && (
    <i
      className="shell-dot"
      data-severity={severity}
      role="img"
      aria-label={`Has ${severity}s`}
      title={`Has ${severity}s`}
    />
  );

const ConversationRow = memo(({ file, conversation, size, isCurrent, severity }: RowProps) => (
  <li className="shell-row" data-current={isCurrent}>
    <button
      type="button"
      className="shell-row-name"
      aria-current={isCurrent}
      title={conversation}
      onClick={() => goTo({ file, conversation })}
    >
      <MessageSquare size={14} aria-hidden />
      <span>{conversation}</span>
    </button>
    <Mark severity={severity} />
    <small title="Elements">{size}</small>
    <span className="shell-row-actions">
      <IconButton
        icon={Copy}
        label={`Duplicate ${conversation}`}
        onClick={() => dialog.set(<NewConversation file={file} original={conversation} />)}
      />
      <IconButton
        icon={Trash2}
        label={`Delete ${conversation}`}
        onClick={() => dialog.set(<Delete file={file} conversation={conversation} />)}
      />
    </span>
  </li>
));

interface FileProps {
  file: FileSummary;
  /** The conversation that is open, null for the file itself, and undefined if it is another file. */
  current: string | null | undefined;
  severities: Map<string, Severity>;
}

function FileRows({ file: { name, kind, conversations, unsaved }, current, severities }: FileProps) {
  const [choice, setChoice] = useState<boolean>();
  const isUnfolded = choice ?? (current !== undefined || conversations.length <= mostUnfolded);
  const folder = name.slice(0, name.lastIndexOf('/') + 1);
  const Icon = kind === 'script' ? FileText : FileBraces;
  return (
    <li>
      <div className="shell-row shell-file" data-current={current === null}>
        {conversations.length > 0 && (
          <IconButton
            icon={isUnfolded ? ChevronDown : ChevronRight}
            className="shell-fold"
            label={`Conversations in ${name}`}
            aria-expanded={isUnfolded}
            onClick={() => setChoice(!isUnfolded)}
          />
        )}
        <button
          type="button"
          className="shell-row-name"
          aria-label={name}
          aria-current={current === null}
          title={kind === 'speech' ? `${name}: variables, characters and NPCs` : name}
          onClick={() => goTo({ file: name })}
        >
          <Icon size={14} aria-hidden />
          {folder && <span className="muted">{folder}</span>}
          <span>{name.slice(folder.length)}</span>
        </button>
        <Mark severity={severities.get(isUnfolded ? `${name}\n` : name)} />
        {unsaved && <small>unsaved</small>}
        <span className="shell-row-actions">
          {kind === 'speech' && (
            <IconButton
              icon={Plus}
              label={`New conversation in ${name}`}
              onClick={() => dialog.set(<NewConversation file={name} />)}
            />
          )}
          <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => dialog.set(<Delete file={name} />)} />
        </span>
      </div>
      {isUnfolded && conversations.length > 0 && (
        <ul>
          {conversations.map(({ key, size }) => (
            <ConversationRow
              key={key}
              file={name}
              conversation={key}
              size={size}
              isCurrent={key === current}
              severity={severities.get(`${name}\n${key}`)}
            />
          ))}
        </ul>
      )}
    </li>
  );
}

function moveByArrows(event: KeyboardEvent<HTMLElement>): void {
  const names = [...event.currentTarget.querySelectorAll<HTMLElement>('.shell-row-name')];
  const now = names.findIndex((name) => name.parentElement?.contains(event.target as Node));
  const next = { ArrowDown: now + 1, ArrowUp: now - 1, Home: 0, End: names.length - 1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  names[next]?.focus();
}

export function Sidebar() {
  const { files } = useSignal(listing);
  const problems = useSignal(diagnosis)?.problems;
  const now = useShown();
  const list = useRef<HTMLUListElement>(null);
  const severities = useMemo(() => {
    const worst = new Map<string, Severity>();
    for (const { file, location, severity } of problems ?? []) {
      for (const key of [file, `${file}\n${location?.conversation ?? ''}`]) {
        if (worst.get(key) !== 'error') worst.set(key, severity);
      }
    }
    return worst;
  }, [problems]);
  const openRow = now && `${now.file.name}\n${now.conversation}`;
  useEffect(() => {
    if (openRow) list.current?.querySelector('[data-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [openRow]);
  return (
    <nav className="shell-sidebar" aria-label="Story" data-part tabIndex={-1} onKeyDown={moveByArrows}>
      <div className="shell-bar">
        <h2 className="panel-title shell-push">Story</h2>
        <IconButton icon={FolderOpen} label="Open files" onClick={chooseFiles} />
        <IconButton icon={FilePlus} label="New file" onClick={() => dialog.set(<NewFile />)} />
      </div>
      <ul ref={list} className="shell-files">
        {files.map((file) => (
          <FileRows
            key={file.name}
            file={file}
            current={now?.file.name === file.name ? now.conversation : undefined}
            severities={severities}
          />
        ))}
      </ul>
      {now?.file.kind === 'speech' && (
        <button
          type="button"
          className="button shell-new"
          onClick={() => dialog.set(<NewConversation file={now.file.name} />)}
        >
          <Plus size={15} aria-hidden /> New conversation
        </button>
      )}
    </nav>
  );
}
