import { type Context, useContext } from 'react';

export function useProvided<Value>(context: Context<Value | null>): Value {
  const value = useContext(context);
  if (!value) throw new Error('This belongs inside a SpeechPane.');
  return value;
}
