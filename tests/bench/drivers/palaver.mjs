import { createEngine } from 'palaver';
import { conversationKey, writeSpeech } from '../story/write.mjs';

export const palaver = {
  name: 'Palaver',
  write: writeSpeech,

  async open(source) {
    const engine = await createEngine({ seed: 1 });
    let line;
    let choices;
    engine.on('line', (event) => {
      line = event;
    });
    engine.on('choices', (event) => {
      choices = event;
    });
    const load = () => engine.load({ 'speech.json': source });
    load();
    engine.start(conversationKey);
    return {
      read: () => ({ line: line.text, responses: choices.map((choice) => choice.text) }),
      choose: (index) => engine.choose(index),
      save: () => engine.save(),
      restore: (saved) => engine.restore(saved),
      close: () => engine.dispose(),
      reload: load,
    };
  },
};
