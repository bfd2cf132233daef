import { TriangleAlert, X } from 'lucide-react';
import { IconButton } from '../controls.js';
import { listing, notice } from './connection.js';
import { Rivals, rivalWords } from './rival-dialog.js';
import { useSignal } from './signal.js';
import { dialog } from './view.js';

/** What threatens the writer's work. Each stays for as long as it is true. */
export function Banners() {
  const { files, warnings } = useSignal(listing);
  return (
    <section className="shell-banners" aria-label="Warnings">
      {warnings.map((warning) => (
        <p key={warning} role="alert">
          <TriangleAlert size={16} aria-hidden /> <span>{warning}</span>
        </p>
      ))}
      {files.map(
        ({ name, rival }) =>
          rival && (
            <p key={name} role="alert">
              <TriangleAlert size={16} aria-hidden />
              <span>
                <b>{name}</b> {rivalWords[rival].news}. Nothing has been overwritten.
              </span>
              <button
                type="button"
                className="button"
                onClick={() => dialog.set(<Rivals name={name} source={rival} />)}
              >
                Compare
              </button>
            </p>
          ),
      )}
    </section>
  );
}

export function Toast() {
  const now = useSignal(notice);
  const undo = () => {
    notice.set(null);
    now?.undo?.();
  };
  return (
    <section aria-label="Notice" aria-live="polite">
      {now && (
        <div className="shell-toast panel" data-fault={now.isFault}>
          <span role={now.isFault ? 'alert' : undefined}>{now.text}</span>
          {now.undo && (
            <button type="button" className="button" onClick={undo}>
              Bring it back
            </button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={() => notice.set(null)} />
        </div>
      )}
    </section>
  );
}
