import { getSystemErrorMap } from 'node:util';
import { CommanderError } from 'commander';
import { PalaverError } from 'palaver/tools';

export const exitCodes = { faultyStory: 1, wrongUsage: 2 };

/** The command was given something that it cannot work with. */
export class UsageError extends Error {}

/** What to tell the user about something thrown. Anything else is a fault in Palaver, and is thrown on. */
export function explain(thrown: unknown): { code: string; message: string; exitCode: number } {
  const usage = (message: string) => ({ code: 'wrong-usage', message, exitCode: exitCodes.wrongUsage });
  if (thrown instanceof UsageError) return usage(thrown.message);
  if (thrown instanceof CommanderError) return usage(thrown.message.replace(/^error: /, '').replace('\n(', ' ('));
  if (thrown instanceof PalaverError) {
    const exitCode = thrown.code === 'load-failed' ? exitCodes.faultyStory : exitCodes.wrongUsage;
    return { code: thrown.code, message: thrown.message, exitCode };
  }
  const { errno, path, code, message } = thrown as NodeJS.ErrnoException;
  if (code === 'ERR_FS_FILE_TOO_LARGE') return usage(`${message}. A story file may be up to 64 MiB.`);
  const cause = errno && getSystemErrorMap().get(errno)?.[1];
  if (cause) return usage(path ? `${path}: ${cause}.` : `${cause}.`);
  throw thrown;
}
