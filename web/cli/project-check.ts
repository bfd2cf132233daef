import { existsSync } from 'node:fs';
import { normalize } from 'node:path';
import type { Finding } from 'palaver/tools';
import { withSlashes } from './folders.js';
import { foldedLanguage, languageOfPo } from './po-file.js';
import type { Story } from './story-files.js';
import { readYarnProject } from './yarn-project.js';

/** Warns of what a Yarn project names, but the story does not have. */
export function checkProject(path: string, { files }: Story): Finding[] {
  const { definitions, tables } = readYarnProject(path);
  const file = withSlashes(normalize(path));
  const warning = (code: string, message: string): Finding => ({
    severity: 'warning',
    code,
    file,
    line: 1,
    column: 1,
    message,
  });
  const languages = Object.entries(files)
    .filter(([name]) => /\.po$/i.test(name))
    .map(([, bytes]) => foldedLanguage(languageOfPo(bytes)));
  return [
    ...definitions
      .filter((name) => !existsSync(name))
      .map((name) =>
        warning('missing-file', `The definitions ${name} are not there, so no call is checked against them.`),
      ),
    ...tables
      .filter(({ language }) => !languages.includes(foldedLanguage(language)))
      .map((table) => warning('stale-translation', `${table.path} has not been imported. Run palaver strings.`)),
  ];
}
