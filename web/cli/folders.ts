import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

export const withSlashes = (path: string): string => path.replaceAll(sep, '/');

/** Whether a file or a folder of this name is passed over when a folder is read. */
export const isLeftOut = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

/** Every file below a folder, in an order that is the same everywhere. `seen` stops a ring of links. */
export function* filesBelow(folder: string, seen = new Set<string>()): Generator<string> {
  const real = realpathSync(folder);
  if (seen.has(real)) return;
  seen.add(real);
  for (const name of readdirSync(folder).sort()) {
    if (isLeftOut(name)) continue;
    const path = join(folder, name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) yield* filesBelow(path, seen);
    else if (stats?.isFile()) yield path;
  }
}
