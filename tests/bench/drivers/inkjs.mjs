import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Story } from 'inkjs';
import { Compiler } from 'inkjs/full';
import { writeInk } from '../story/write.mjs';

const cacheFolder = new URL('../../../build/bench/', import.meta.url);
const manifest = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));

/** Games ship ink precompiled, so compiling is never timed. It is slow, so the result is kept between runs. */
export function compileInk(ink) {
  const hash = createHash('sha256').update(manifest.devDependencies.inkjs).update(ink).digest('hex');
  const cached = new URL(`${hash}.ink.json`, cacheFolder);
  if (!existsSync(cached)) {
    // An interrupted run must not leave half a file under the final name.
    const partial = new URL(`${hash}.${process.pid}.partial`, cacheFolder);
    mkdirSync(cacheFolder, { recursive: true });
    writeFileSync(partial, new Compiler(ink).Compile().ToJson());
    renameSync(partial, cached);
  }
  return readFileSync(cached, 'utf8');
}

export const inkjs = {
  name: 'inkjs',
  write: (story, variables) => compileInk(writeInk(story, variables)),

  open(source) {
    const story = new Story(source);
    let line = story.Continue();
    return {
      read: () => ({ line: line.trimEnd(), responses: story.currentChoices.map((choice) => choice.text) }),
      choose(index) {
        story.ChooseChoiceIndex(index);
        line = story.Continue();
      },
      save: () => story.state.toJson(),
      restore(saved) {
        story.state.LoadJson(saved);
        line = story.currentText;
      },
      close() {},
    };
  },
};
