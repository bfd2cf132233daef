import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';

/** The story in a folder, or in one file, as `load` takes it. */
export function storyAt(path) {
  if (!statSync(path).isDirectory()) return { [basename(path)]: readFileSync(path) };
  const names = readdirSync(path, { recursive: true }).filter((name) => /\.(json|scene|talk|yarn)$/.test(name));
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(path, name))]));
}
