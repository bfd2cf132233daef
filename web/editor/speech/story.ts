import type { Survey } from 'palaver/tools';
import { createContext } from 'react';
import type { Problem } from '../contracts.js';
import { useProvided } from './context.js';

/** What the rest of the story has to say about the open conversation. */
export interface Story {
  survey: Survey;
  /** By element. */
  problems: ReadonlyMap<string | null | undefined, Problem[]>;
  /** By element: the ids of its responses that no play can reach, and null if that is so of the element itself. */
  unreachable: ReadonlyMap<string | undefined, (string | null)[]>;
  playing: string | null;
}

export const StoryContext = createContext<Story | null>(null);

export const useStory = (): Story => useProvided(StoryContext);
