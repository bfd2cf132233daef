import { FolderOpen, PenLine, Sparkles } from 'lucide-react';
import { chooseFiles, openExample, startStory } from './commands.js';
import { place } from './connection.js';

const ways = [
  { Icon: PenLine, title: 'Start a story', hint: 'One speaker and a blank first line', act: startStory },
  { Icon: Sparkles, title: 'Try the example', hint: 'A lighthouse, a toll and a coin to earn', act: openExample },
  { Icon: FolderOpen, title: 'Open files', hint: 'Or drop .json, .yarn, .talk, .scene or .po files', act: chooseFiles },
];

export function Welcome() {
  return (
    <main className="shell-welcome">
      <div className="shell-sketch" aria-hidden>
        <p className="panel">
          <b>Wren</b> Three coins to climb the lighthouse.
        </p>
        <svg viewBox="0 0 60 100" aria-hidden="true">
          <path d="M0 50C30 50 30 22 60 22M0 50C30 50 30 78 60 78" />
        </svg>
        <div>
          <p className="panel">
            Here are three. <code>$coins ≥ 3</code>
          </p>
          <p className="panel">Where could I earn one?</p>
        </div>
      </div>
      <h2>Give your characters something to say</h2>
      <p className="muted">Write a line, branch it, and play it as you go.</p>
      <div className="shell-ways">
        {ways.map(({ Icon, title, hint, act }) => (
          <button key={title} type="button" className="panel" onClick={act}>
            <Icon size={20} aria-hidden />
            <b>{title}</b> <span className="muted">{hint}</span>
          </button>
        ))}
      </div>
      <p className="muted">
        {place ? (
          <>
            There is no story in <code>{place.path}</code> yet.
          </>
        ) : (
          <>
            Your work stays in this browser. To edit a folder in place, run <code>palaver edit</code>.
          </>
        )}
      </p>
    </main>
  );
}
