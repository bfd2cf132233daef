import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from '../controls.js';
import { dialog } from './view.js';

/** The browser then puts the focus back where it was. */
export function closeDialog(): void {
  document.querySelector<HTMLDialogElement>('dialog.shell-dialog')?.close();
  dialog.set(null);
}

export function Dialog({ title, wide, children }: { title: string; wide?: boolean; children: ReactNode }) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    element.current?.showModal();
    const first = element.current?.querySelector<HTMLElement>('[data-first]');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }, []);
  return (
    <dialog
      ref={element}
      className="shell-dialog panel"
      data-wide={wide}
      aria-labelledby={titleId}
      onCancel={closeDialog}
    >
      <div className="shell-dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={closeDialog} />
      </div>
      {children}
    </dialog>
  );
}

interface FormProps {
  title: string;
  action: string;
  /** Why the form cannot be sent as it is. */
  fault?: string | null;
  isReady?: boolean;
  isDangerous?: boolean;
  onSubmit(): unknown;
  children: ReactNode;
}

export function FormDialog({ title, action, fault, isReady = true, isDangerous, onSubmit, children }: FormProps) {
  return (
    <Dialog title={title}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          closeDialog();
          onSubmit();
        }}
      >
        {children}
        {fault && (
          <p className="shell-fault" role="alert">
            {fault}
          </p>
        )}
        <div className="shell-dialog-actions">
          <button type="button" className="button" data-first={isDangerous} onClick={closeDialog}>
            Cancel
          </button>
          <button
            type="submit"
            className={`button ${isDangerous ? 'danger' : 'primary'}`}
            disabled={!isReady || Boolean(fault)}
          >
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
