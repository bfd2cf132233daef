import { generateStory } from './generate.mjs';
import { generateLogicStory, variables } from './logic.mjs';

/** Each element has a response that can be picked once, so a state holds as many marks as there are elements. */
function withOnceMarks(story) {
  for (const { responses } of story) responses[1].once = true;
  return story;
}

export const playtestStories = {
  plain: (size) => ({ story: generateStory(size) }),
  logic: (size) => ({ story: generateLogicStory(size), variables }),
  once: (size) => ({ story: withOnceMarks(generateStory(size)) }),
};
