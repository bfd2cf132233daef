import { Plus, Unlink } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { exitNames } from './card.js';
import { summaryOf } from './cards.js';
import { type Question, useCommands } from './commands.js';
import { textOf } from './json.js';

type Props<Kind> = { question: Extract<Question, { ask: Kind }>; onClose(): void };

/** Closes the dialog first, which gives the focus back, so that the command can move it on. */
type Answer = (command?: () => unknown) => void;

const mostListed = 50;

function Dialog({ title, onClose, children }: { title: string; onClose(): void; children(answer: Answer): ReactNode }) {
  const commands = useCommands();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const answer: Answer = (command) => {
    dialog.current?.close();
    flushSync(onClose);
    if (command) commands.run(command);
  };
  return (
    <dialog ref={dialog} className="panel speech-dialog" aria-label={title} closedby="any" onCancel={() => answer()}>
      <h2>{title}</h2>
      {children(answer)}
    </dialog>
  );
}

export function LinkDialog({ question: { exit }, onClose }: Props<'link'>) {
  const commands = useCommands();
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const list = useId();
  const has = (text: string) => text.toLowerCase().includes(query.trim().toLowerCase());
  const elements = [...commands.store.cards.values()]

    .map(({ element }) => element)
    .filter((element) => has(`${element.speaker} ${textOf(element.fields.npc)} ${element.id}`))
    .slice(0, mostListed)
    .map((element) => ({
      key: `to ${element.id}`,
      icon: null,
      text: element.fields.npc === '' ? 'An empty line' : summaryOf(element),
      detail: element.id === exit.to ? 'linked now' : element.isStart ? 'start' : element.speaker,
      command: () => commands.link(exit, element.id),
    }));
  const others = [
    {
      key: 'new',
      icon: <Plus size={14} />,
      text: 'A new element',
      detail: '',
      command: () => commands.addElement(exit),
    },
    {
      key: 'none',
      icon: <Unlink size={14} />,
      text: 'Nothing',
      detail: 'unlink',
      command: () => commands.link(exit, null),
    },
  ];
  const options = [...elements, ...others.filter(({ text, detail }) => has(`${text} ${detail}`))];

  function onKeyDown(event: KeyboardEvent, answer: Answer) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActive((active + step + options.length) % (options.length || 1));
    else if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    else if (options[active]) answer(options[active].command);
    event.preventDefault();
  }

  return (
    <Dialog title="Link to" onClose={onClose}>
      {(answer) => (
        <>
          <input
            className="input"
            role="combobox"
            aria-label="Find an element"
            aria-expanded={options.length > 0}
            aria-controls={list}
            aria-activedescendant={options[active] && `${list}-${active}`}
            placeholder="Some words of its line"
            value={query}
            onChange={({ target }) => {
              setQuery(target.value);
              setActive(0);
            }}
            onKeyDown={(event) => onKeyDown(event, answer)}
          />
          {options.length === 0 && <p className="muted">No element has those words.</p>}
          <div id={list} role="listbox" aria-label="Elements" className="speech-options" hidden={options.length === 0}>
            {options.map(({ key, icon, text, detail, command }, index) => (
              <button
                type="button"
                role="option"
                className="list-option"
                {...{ id: `${list}-${index}`, tabIndex: -1, 'aria-selected': index === active }}
                key={key}
                ref={(option) => (index === active ? option?.scrollIntoView({ block: 'nearest' }) : undefined)}
                onClick={() => answer(command)}
              >
                {icon}
                <span>{text}</span>
                <small className="muted">{detail}</small>
              </button>
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}

export function DeleteDialog({ question: { ids, links }, onClose }: Props<'delete'>) {
  const commands = useCommands();
  const { cards, document } = commands.store;
  const what = ids.length === 1 ? 'this element' : `${ids.length} elements`;
  const describe = ({ conversation, element, response }: (typeof links)[number]) => {
    const card = conversation === commands.conversation ? cards.get(element) : undefined;
    if (!card) return `${conversation} › ${element}`;
    return textOf(card.responses.find(({ id }) => id === response)?.fields.text) || summaryOf(card.element);
  };
  return (
    <Dialog title={`Delete ${what}?`} onClose={onClose}>
      {(answer) => (
        <>
          <div className="speech-answers">
            <button type="button" className="button danger" onClick={() => answer(() => commands.remove(ids))}>
              Delete
            </button>
            <button type="button" className="button" onClick={() => answer()}>
              Keep
            </button>
          </div>
          {ids.some((id) => cards.get(id)?.element.isStart) && (
            <p>The first element that is left will become the start.</p>
          )}
          {links.length > 0 && <p>These lead there. The links in this file will be cut.</p>}
          <div className="speech-options">
            {links.map((link) => (
              <button
                type="button"
                className="list-option"
                key={JSON.stringify([link.file, link.path])}
                onClick={() => answer(() => commands.host.onGoTo({ ...link, response: link.response ?? undefined }))}
              >
                <span>{describe(link)}</span>
                <small className="muted">
                  {link.file !== document.name ? link.file : link.response === null ? exitNames[link.kind] : 'response'}
                </small>
              </button>
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
