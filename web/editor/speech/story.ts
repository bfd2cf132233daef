import type { Survey } from 'palaver/tools';
import { createContext, useContext } from 'react';
import type { Problem } from '../contracts.js';

/** What the rest of the story has to say about the open conversation. */
export interface Story {
  survey: Survey;
  /** By element. */
  problems: ReadonlyMap<string | null | undefined, Problem[]>;
  playing: string | null;
}

export const StoryContext = createContext<Story | null>(null);

export function useStory(): Story {
  const story = useContext(StoryContext);
  if (!story) throw new Error('This belongs inside a SpeechPane.');
  return story;
}
