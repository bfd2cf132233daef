import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { filesBelow, root } from './shell.mjs';

/** Joins the parts of the speech schema, so that an editor needs only one file. */
export function speechSchema() {
  const parts = Object.fromEntries(
    filesBelow('src/formats/speech/schema', /\.json$/).map((file) => [
      basename(file),
      JSON.parse(readFileSync(resolve(root, file), 'utf8'), (key, value) =>
        key === '$ref' ? value.slice(value.indexOf('#')) : value,
      ),
    ]),
  );
  const definitions = Object.assign({}, ...Object.values(parts).map((part) => part.definitions));
  return { ...parts['speech.json'], definitions };
}
