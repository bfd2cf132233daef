import { faults, rpg } from '../../engine/generated/rpg.mjs';
import { storyAt } from '../../story-files.mjs';
import { generateStory } from './generate.mjs';
import { generateLogicStory, variables } from './logic.mjs';
import { writeSpeech } from './write.mjs';

/** Each element has a response that can be picked once, so a state holds as many marks as there are elements. */
function withOnceMarks(story) {
  for (const { responses } of story) responses[1].once = true;
  return story;
}

const speech = (story, declared) => ({ 'speech.json': writeSpeech(story, declared) });

export const playtestStories = {
  'the village': () => storyAt('assets/dialogue'),
  'an RPG of 200 quests': () => rpg().files,
  ...Object.fromEntries(faults.map((fault) => [`the same, ${fault}`, () => rpg({ fault }).files])),
  'the same, with a map': () => rpg({ hasMap: true }).files,
  'an RPG of 2,000 quests': () => rpg({ quests: 2000 }).files,
  '20,000 elements': () => speech(generateStory(20_000)),
  'the same, with logic': () => speech(generateLogicStory(20_000), variables),
  'the same, with a once in each': () => speech(withOnceMarks(generateStory(20_000))),
};
