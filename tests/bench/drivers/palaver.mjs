import { createEngine } from 'palaver';
import { conversationKey, nodeName, writeSpeech, writeYarn } from '../story/write.mjs';

async function open(file, source, key) {
  const engine = await createEngine({ seed: 1 });
  let line;
  let choices;
  engine.on('line', (event) => {
    line = event;
  });
  engine.on('choices', (event) => {
    choices = event;
  });
  const load = () => engine.load({ [file]: source });
  load();
  engine.start(key);
  return {
    read: () => ({ line: line.text, responses: choices.map((choice) => choice.text) }),
    choose: (index) => engine.choose(index),
    save: () => engine.save(),
    restore: (saved) => engine.restore(saved),
    close: () => engine.dispose(),
    reload: load,
  };
}

export const palaver = {
  name: 'Palaver',
  write: writeSpeech,
  open: (source) => open('speech.json', source, conversationKey),
};
export const palaverYarn = {
  name: 'Palaver',
  write: writeYarn,
  open: (source) => open('story.yarn', source, nodeName(0)),
};
