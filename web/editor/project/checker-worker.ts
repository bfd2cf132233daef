// Checks and playtests the story in a thread of its own, so that a long check never delays an edit.
import { expose } from 'comlink';
import { createWorkbench, type Finding, type SpeechDocument } from 'palaver/tools';
import type { Problem } from '../contracts.js';

const loading = createWorkbench();
let files: Record<string, string> = {};

const checker = {
  /** A file given as null has not changed. */
  take(given: [name: string, text: string | null][]): void {
    files = Object.fromEntries(given.map(([name, text]) => [name, text ?? files[name] ?? '']));
  },

  survey: async (mappedFile: string) => (await loading).survey(files, mappedFile),

  check: async (moves?: number) => (await loading).check(files, { moves }),

  async locate(findings: Finding[]): Promise<Problem[]> {
    const workbench = await loading;
    const documents = new Map<string, SpeechDocument>();
    const problems = findings.map((finding) => {
      const { file, line, column } = finding;
      if (!/\.json$/i.test(file)) return { ...finding, location: null };
      const document = documents.get(file) ?? workbench.openDocument(file, files[file] ?? '');
      documents.set(file, document);
      return { ...finding, location: document.locate(line, column) };
    });
    for (const document of documents.values()) document.dispose();
    return problems;
  },
};

export type Checker = typeof checker;
expose(checker);
