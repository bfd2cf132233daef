import { createEngine } from 'palaver';

/** Plays the story to its end by the first responses, and returns all that was said. */
export async function talk(story) {
  const engine = await createEngine();
  const said = [];
  engine.load({ 'story.json': story });
  engine.on('line', ({ text }) => said.push(text));
  engine.on('choices', ([first]) => said.push(first.text));
  engine.start('ferryman');
  while (engine.waiting) engine.waiting === 'choice' ? engine.choose(0) : engine.advance();
  engine.dispose();
  return said;
}
