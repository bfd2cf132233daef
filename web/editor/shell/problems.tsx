import { ChevronDown, ChevronUp, CircleCheck, CircleX, Play, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { counted, openPlaces } from '../../tools/text.js';
import type { Problem } from '../contracts.js';
import type { Diagnosis } from '../project/types.js';
import { diagnosis } from './connection.js';
import { placeName } from './search.js';
import { useSignal } from './signal.js';
import { goTo, shown, startPlay } from './view.js';

function describePlaytest({ playtest, errors }: Diagnosis): string {
  if (playtest === 'running') return 'Playtesting…';
  if (!playtest) return errors > 0 ? 'The playtest waits until the errors are fixed' : '';
  const reach = `Playtest reached ${playtest.linesReached.toLocaleString('en')} of ${counted(playtest.lines, 'line')}`;
  const undecided = openPlaces(playtest).length;
  return undecided === 0 ? reach : `${reach}, and left ${counted(undecided, 'place')} undecided`;
}

function goToProblem({ file, line, column, location }: Problem): void {
  const now = shown();
  const { conversation, element, response } = location ?? {};
  if (!conversation || (now?.asSource && now.file.name === file)) goTo({ file, line, column });
  else goTo({ file, conversation, element: element ?? undefined, response: response ?? undefined });
}

function Row({ problem }: { problem: Problem }) {
  const { severity, message, file, line, location, replay } = problem;
  const Icon = severity === 'error' ? CircleX : TriangleAlert;
  return (
    <li>
      <button type="button" className="list-option shell-hit" onClick={() => goToProblem(problem)}>
        <Icon size={14} data-severity={severity} role="img" aria-label={severity} />
        <span>{message}</span>{' '}
        <small>{placeName({ file, line, conversation: location?.conversation ?? undefined })}</small>
      </button>
      {replay && (
        <button
          type="button"
          className="button quiet"
          title={replay.steps.join('\n')}
          onClick={() => {
            goToProblem(problem);
            startPlay({ replay });
          }}
        >
          <Play size={13} aria-hidden /> Replay
        </button>
      )}
    </li>
  );
}

/** It opens only when asked, since a half-typed line is often a problem for a moment. */
export function Problems() {
  const found = useSignal(diagnosis);
  const [isOpen, setOpen] = useState(false);
  const { problems = [], errors = 0, warnings = 0 } = found ?? {};
  const Chevron = isOpen ? ChevronDown : ChevronUp;
  const unlisted = errors + warnings - problems.length;
  return (
    <section className="shell-problems" aria-label="Problems" data-part tabIndex={-1}>
      <button type="button" className="shell-problems-bar" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Chevron size={14} aria-hidden />
        <b>Problems</b>
        {errors > 0 && (
          <span data-severity="error">
            <CircleX size={14} aria-hidden /> {counted(errors, 'error')}
          </span>
        )}
        {warnings > 0 && (
          <span data-severity="warning">
            <TriangleAlert size={14} aria-hidden /> {counted(warnings, 'warning')}
          </span>
        )}
        {found && problems.length === 0 && (
          <span data-severity="none">
            <CircleCheck size={14} aria-hidden /> None
          </span>
        )}
        {!isOpen && (
          <span className="shell-first-problem" aria-hidden>
            {problems[0]?.message}
          </span>
        )}
        <small className="shell-roomy">{found ? describePlaytest(found) : 'Checking…'}</small>
      </button>
      {isOpen && (
        <ul>
          {problems.map((problem, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: A row holds no state, and should keep the focus.
            <Row key={index} problem={problem} />
          ))}
          {unlisted > 0 && (
            <li className="muted">And {unlisted.toLocaleString('en')} more, which palaver check lists.</li>
          )}
          {problems.length === 0 && (
            <li className="muted">Broken links, dead ends and lines that no player can reach show here as you type.</li>
          )}
        </ul>
      )}
    </section>
  );
}
