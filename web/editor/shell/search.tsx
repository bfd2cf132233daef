import { useCallback, useEffect, useState } from 'react';
import { counted } from '../../tools/text.js';
import type { Target } from '../contracts.js';
import type { SearchHit } from '../project/types.js';
import { listing, project } from './connection.js';
import { closeDialog, Dialog } from './dialog.js';
import { useAnswer } from './use-answer.js';
import { goTo } from './view.js';

const mostHits = 200;

export const placeName = ({ file, conversation, line }: Target): string =>
  conversation ? `${file} › ${conversation}` : line ? `${file}:${line}` : file;

/** Files and conversations by name come first, so this is also the quick way to one. */
async function find(wanted: string): Promise<{ wanted: string; hits: SearchHit[] }> {
  const named = listing
    .get()
    .files.flatMap(({ name: file, conversations }): SearchHit[] => [
      ...conversations.map(({ key }) => ({ target: { file, conversation: key }, text: key })),
      { target: { file }, text: file },
    ])
    .filter(({ text }) => text.toLowerCase().includes(wanted.toLowerCase()));
  return { wanted, hits: [...named, ...(wanted ? await project.search(wanted) : [])].slice(0, mostHits) };
}

function Marked({ text, wanted }: { text: string; wanted: string }) {
  const from = wanted ? text.toLowerCase().indexOf(wanted.toLowerCase()) : -1;
  if (from < 0) return text;
  const to = from + wanted.length;
  return (
    <>
      {text.slice(0, from).replace(/^.{20,}\s(.{20,})$/s, '… $1')}
      <mark>{text.slice(from, to)}</mark>
      {text.slice(to, to + 200)}
    </>
  );
}

function open({ target }: SearchHit): void {
  closeDialog();
  goTo(target);
}

export function Search() {
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(0);
  const wanted = typed.trim();
  const found = useAnswer(useCallback(() => find(wanted), [wanted]));
  const hits = found?.hits ?? [];
  useEffect(() => {
    document.getElementById(`hit-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active]);
  return (
    <Dialog title="Search the story" wide>
      <input
        className="input"
        data-first
        role="combobox"
        aria-label="Search for"
        aria-expanded={hits.length > 0}
        aria-controls="hits"
        aria-activedescendant={hits[active] && `hit-${active}`}
        placeholder="A line, a variable, a conversation or a file"
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setActive(0);
        }}
        onKeyDown={async (event) => {
          const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
          if (event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return;
          event.preventDefault();
          if (step) return setActive((active + step + hits.length) % hits.length || 0);
          // Enter may come before the answer to the last letter.
          const hit = (found?.wanted === wanted ? found : await find(wanted)).hits[active];
          if (hit) open(hit);
        }}
      />
      <div id="hits" className="shell-hits" role="listbox" aria-label="Results" hidden={hits.length === 0}>
        {hits.map((hit, index) => (
          <button
            // biome-ignore lint/suspicious/noArrayIndexKey: A row holds no state.
            key={index}
            type="button"
            id={`hit-${index}`}
            className="list-option shell-hit"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onClick={() => open(hit)}
          >
            <span dir="auto">
              <Marked text={hit.text} wanted={found?.wanted ?? ''} />
            </span>{' '}
            <small>{placeName(hit.target)}</small>
          </button>
        ))}
      </div>
      <p className="muted" role="status">
        {found && (hits.length === mostHits ? `The first ${mostHits} results` : counted(hits.length, 'result'))}
      </p>
    </Dialog>
  );
}
