import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';

/** A crash or a full disk leaves the old file whole, and so does a throw from `beforeReplacing`. */
export function writeAtomically(path: string, content: string | Uint8Array, beforeReplacing?: () => void): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // Renaming would get past a file's being read-only.
  if (old) fs.accessSync(path, fs.constants.W_OK);
  const target = old ? fs.realpathSync(path) : path;
  fs.mkdirSync(dirname(target), { recursive: true });
  const temporary = join(dirname(target), `.palaver-${randomUUID()}`);
  try {
    const descriptor = fs.openSync(temporary, 'wx');
    try {
      // A mode given when opening would be cut down by the umask.
      if (old) fs.fchmodSync(descriptor, old.mode);
      fs.writeFileSync(descriptor, content);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    beforeReplacing?.();
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
