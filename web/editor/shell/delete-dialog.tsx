import { useCallback } from 'react';
import { counted } from '../../tools/text.js';
import { attempt, change, notice, place, project, survey } from './connection.js';
import { closeDialog, FormDialog } from './dialog.js';
import { placeName } from './search.js';
import { useAnswer } from './use-answer.js';
import { goTo, goToFile } from './view.js';

const mostListed = 100;

async function deleteFile(name: string): Promise<void> {
  const kept = await attempt(project.blob(name));
  if (!kept || (await attempt(project.remove(name))) === null) return;
  const undo = () => attempt(project.open(new File([kept], name)).then(() => goToFile(name)));
  notice.set({ text: `Deleted ${name}.`, undo });
}

/** With no conversation, deletes the file. */
export function Delete({ file, conversation }: { file: string; conversation?: string }) {
  const isFile = conversation === undefined;
  const mentions = useAnswer(
    useCallback(() => {
      const inFile = survey.get().conversations.filter((known) => known.file === file);
      return project.mentions(
        file,
        conversation === undefined ? inFile.map(({ key }) => key) : [conversation],
        conversation === undefined,
      );
    }, [file, conversation]),
  );
  return (
    <FormDialog
      title={`Delete ${conversation ?? file}?`}
      action="Delete"
      isDangerous
      isReady={mentions !== undefined}
      onSubmit={() =>
        isFile ? deleteFile(file) : change(project.edit(file, [{ do: 'removeConversation', conversation }]))
      }
    >
      <p>
        {isFile ? `The file will be removed from ${place ? 'the folder' : 'this browser'}.` : 'Undo brings it back.'}
      </p>
      {mentions?.length === 0 && (
        <p className="muted">Nothing else in the story leads there. The game itself may start it.</p>
      )}
      {mentions?.[0] && (
        <>
          <p className="shell-fault">{counted(mentions.length, 'place')} will be left pointing at nothing:</p>
          <ul className="shell-hits">
            {mentions.slice(0, mostListed).map(({ target, text }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: The list never changes.
              <li key={index}>
                <button
                  type="button"
                  className="list-option shell-hit"
                  onClick={() => {
                    closeDialog();
                    goTo(target);
                  }}
                >
                  <span dir="auto">{text}</span> <small>{placeName(target)}</small>
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </FormDialog>
  );
}
