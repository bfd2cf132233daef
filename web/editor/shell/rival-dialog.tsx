import { Download } from 'lucide-react';
import { useCallback } from 'react';
import type { RivalSource } from '../project/types.js';
import { download } from './commands.js';
import { change, project } from './connection.js';
import { closeDialog, Dialog } from './dialog.js';
import { useAnswer } from './use-answer.js';

const mostLines = 400;

export const rivalWords: Record<RivalSource, { news: string; theirs: string }> = {
  disk: { news: 'has changed on disk, and you have changed it here', theirs: 'the version on disk' },
  tab: { news: 'has been changed in two tabs at once', theirs: "the other tab's version" },
  opened: { news: 'is already here, and differs from the file that you opened', theirs: 'the opened file' },
};

export function Rivals({ name, source }: { name: string; source: RivalSource }) {
  const compared = useAnswer(useCallback(() => project.compare(name), [name]));
  const lines = compared?.hunks?.flatMap(({ oldStart, lines }) => [`@Line ${oldStart}`, ...lines]) ?? [];
  const { theirs } = rivalWords[source];
  const choose = (choice: 'mine' | 'theirs') => () => {
    closeDialog();
    change(project.settle(name, choice));
  };
  return (
    <Dialog title={`Two versions of ${name}`} wide>
      <p className="shell-legend">
        <span data-mark="-">− Only in this tab</span> <span data-mark="+">+ Only in {theirs}</span>
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must reach it. */}
      <section className="shell-differences" aria-label="Differences" tabIndex={0}>
        {lines.slice(0, mostLines).map((line, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: The list never changes.
          <div key={index} data-mark={line[0]}>
            {line.replace(/^@/, '').slice(0, 2000)}
          </div>
        ))}
        {compared && (!compared.hunks || lines.length > mostLines) && (
          <div data-mark="@">There is too much to show. Download both to compare them.</div>
        )}
        {compared?.hunks?.length === 0 && <div data-mark="@">No line's text differs.</div>}
      </section>
      <div className="shell-dialog-actions">
        <button type="button" className="button quiet" onClick={() => download(name)}>
          <Download size={14} aria-hidden /> Download mine
        </button>
        <button type="button" className="button quiet shell-push" onClick={() => download(name, 'theirs')}>
          <Download size={14} aria-hidden /> Download the other
        </button>
        <button type="button" className="button" disabled={!compared} onClick={choose('theirs')}>
          Take {theirs}
        </button>
        <button type="button" className="button" disabled={!compared} onClick={choose('mine')}>
          Keep mine
        </button>
      </div>
    </Dialog>
  );
}
