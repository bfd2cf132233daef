import { useEffect, useState } from 'react';
import { attempt } from './connection.js';

/** The worker's latest answer to a question, which is asked again whenever it is another function. */
export function useAnswer<Answer>(ask: () => Promise<Answer>): Answer | null | undefined {
  const [answer, setAnswer] = useState<Answer | null>();
  useEffect(() => {
    let isWanted = true;
    attempt(ask()).then((given) => isWanted && setAnswer(given));
    return () => {
      isWanted = false;
    };
  }, [ask]);
  return answer;
}
