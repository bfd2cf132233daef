import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { createWorkbench, type TagEdit, type Workbench } from 'palaver/tools';
import { counted } from '../tools/text.js';
import { writeAtomically } from './atomic-write.js';
import { UsageError } from './errors.js';
import { readRevision } from './released-story.js';
import { readStory, type Story } from './story-files.js';
import { paint, print, printable, printJson } from './terminal.js';

function applied(bytes: Uint8Array, edits: TagEdit[]): Buffer {
  let at = 0;
  const parts = edits.flatMap(({ offset, size, text }) => {
    const before = bytes.subarray(at, offset);
    at = offset + size;
    return [before, Buffer.from(text)];
  });
  return Buffer.concat([...parts, bytes.subarray(at)]);
}

/** Players' saves hold the original's tag, and the last commit shows which line that is. */
function findEdits(workbench: Workbench, files: Story['files'], paths: string[]): TagEdit[] {
  const edits = workbench.tag(files);
  const committed = edits.some(({ copy }) => copy) && readRevision(workbench, 'HEAD', paths);
  return committed && workbench.check(committed, { moves: 0 }).loaded ? workbench.tag(files, committed) : edits;
}

async function tag(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const workbench = await createWorkbench();
  const { files } = readStory(workbench, paths);
  const editsByFile = new Map<string, TagEdit[]>();
  for (const edit of findEdits(workbench, files, paths)) {
    if (!editsByFile.get(edit.file)?.push(edit)) editsByFile.set(edit.file, [edit]);
  }
  const results = [...editsByFile].map(([file, edits]) => {
    const before = files[file] as Uint8Array;
    return { file, edits, before, after: applied(before, edits) };
  });
  // Errors beyond the copies may have gone unlisted, so the result has to load before anything is written.
  if (results.length > 0)
    workbench.load({ ...files, ...Object.fromEntries(results.map(({ file, after }) => [file, after])) });
  for (const { file, before, after } of results) {
    writeAtomically(file, after, () => {
      if (!readFileSync(file).equals(before)) throw new UsageError(`${file} changed meanwhile. Run palaver tag again.`);
    });
  }

  const written = results.map(({ file, edits }) => ({
    file,
    tagged: edits.reduce((sum, { text }) => sum + text.split('#line:').length - 1, 0),
    copies: edits.flatMap(({ copy, text }) => (copy ? [{ line: copy.line, from: copy.of, to: text }] : [])),
  }));
  if (json) return printJson({ files: written });
  for (const { file, tagged, copies } of written) {
    if (tagged > 0) print(`${paint(file, 'bold')}: ${counted(tagged, 'line')} tagged.`);
    for (const { line, from, to } of copies)
      print(`${paint(`${file}:${line}`, 'bold')}: a copy of #line:${printable(from)} is now #line:${to}.`);
  }
  const hasScripts = Object.keys(files).some((name) => /\.(yarn|talk)$/i.test(name));
  if (written.length === 0)
    print(
      hasScripts ? 'Every line has a tag of its own.' : 'There is no .yarn or .talk file, and only those take tags.',
    );
}

export function addTag(program: Command): void {
  program
    .command('tag')
    .description('give each line of the scripts a #line: id, in place')
    .argument('<files...>', 'the whole story, or folders of it')
    .action((paths: string[], _options: unknown, command: Command) => tag(paths, command.optsWithGlobals()));
}
