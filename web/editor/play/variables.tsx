import type { Survey } from 'palaver/tools';
import { useId, useState } from 'react';
import type { Value } from '../../engine/types.js';
import { parseValue } from '../../tools/text.js';
import type { Rehearsal } from './rehearsal.js';

const mostRows = 60;

interface RowProps {
  variable: Survey['variables'][number];
  value: Value | undefined;
  onSet(value: Value): void;
}

function Row({ variable: { name, type, readOnly }, value, onSet }: RowProps) {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const commit = (): void => {
    if (draft !== null && (type !== 'number' || draft)) onSet(type === 'string' ? draft : parseValue(draft));
    setDraft(null);
  };
  return (
    <label className="play-variable" htmlFor={id}>
      <code title={`$${name}`}>${name}</code>
      {type === 'boolean' ? (
        <input
          id={id}
          type="checkbox"
          checked={value === true}
          disabled={readOnly}
          onChange={({ target }) => onSet(target.checked)}
        />
      ) : (
        <input
          id={id}
          className="input"
          type={type === 'number' ? 'number' : 'text'}
          step="any"
          placeholder={value === undefined ? 'No value' : ''}
          disabled={readOnly}
          value={draft ?? String(value ?? '')}
          onChange={({ target }) => setDraft(target.value)}
          onBlur={commit}
          onKeyDown={({ key }) => {
            if (key === 'Enter') commit();
            if (key === 'Escape') setDraft(null);
          }}
        />
      )}
    </label>
  );
}

export function Variables({ variables, rehearsal }: Pick<Survey, 'variables'> & { rehearsal: Rehearsal }) {
  const [filter, setFilter] = useState('');
  const wanted = filter.trim().toLowerCase();
  const matching = rehearsal.hasStory ? variables.filter(({ name }) => `$${name.toLowerCase()}`.includes(wanted)) : [];
  const absence = !rehearsal.hasStory
    ? 'They show once you play.'
    : wanted
      ? 'None has that name.'
      : 'The story has none.';
  return (
    <div className="play-section">
      <header>
        <h2 className="panel-title">Variables</h2>
        {(variables.length > 5 || filter) && (
          <input
            className="input"
            type="search"
            aria-label="Filter the variables"
            placeholder="Filter"
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
          />
        )}
      </header>
      <div className="play-list">
        {matching.slice(0, mostRows).map((variable) => (
          <Row
            key={variable.name}
            variable={variable}
            value={rehearsal.valueOf(variable.name)}
            onSet={(value) => rehearsal.set(variable.name, value)}
          />
        ))}
        {matching.length === 0 && <p className="muted">{absence}</p>}
        {matching.length > mostRows && <p className="muted">Filter to see the other {matching.length - mostRows}.</p>}
      </div>
    </div>
  );
}
