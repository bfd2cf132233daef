import YarnBound from 'yarn-bound';
import { nodeName, writeYarn } from '../story/write.mjs';

export const yarnBound = {
  name: 'yarn-bound',
  write: writeYarn,
  // Its load time grows with the square of the story, to tens of seconds at 20,000 nodes.
  loadsOnceFrom: 20_000,

  open(source) {
    const runner = new YarnBound({ dialogue: source, startAt: nodeName(0), combineTextAndOptionsResults: true });
    return {
      read() {
        const { text, options } = runner.currentResult;
        return { line: text, responses: options.map((option) => option.text) };
      },
      choose: (index) => runner.advance(index),
      close() {},
    };
  },
};
