import { expose } from 'comlink';
import { createWorkbench, type SpeechDocument } from 'palaver/tools';

const bench = createWorkbench();
const documents = new Map<string, SpeechDocument>();
const api = {
  async open(name: string, text: string) {
    documents.set(name, (await bench).openDocument(name, text));
  },
  async call(name: string, method: string, ...args: unknown[]) {
    await bench;
    const document = documents.get(name) as SpeechDocument;
    return Reflect.apply(Reflect.get(document, method), document, args);
  },
  text: (name: string) => documents.get(name)?.text ?? '',
  async check(files: Record<string, string>, name: string) {
    const workbench = await bench;
    const problems = workbench.check(files, { moves: 10_000 }).findings.map((finding) => ({
      ...finding,
      location: documents.get(finding.file)?.locate(finding.line, finding.column) ?? null,
    }));
    return { problems, survey: workbench.survey(files, name) };
  },
};
export type Api = typeof api;
expose(api);
