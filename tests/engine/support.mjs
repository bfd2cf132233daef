import { createEngine } from 'palaver';

export const pattern = (elements, more = {}) => JSON.stringify({ start: Object.keys(elements)[0], elements, ...more });

const summaries = {
  line: ({ text }) => `line ${text}`,
  choices: (choices) => `choices ${choices.map(({ text }) => text).join('|')}`,
  pause: () => 'pause',
  resume: () => 'resume',
  end: ({ reason }) => `end ${reason}`,
  error: ({ code }) => `error ${code}`,
};

/** An engine with the files loaded, and a log that its events are summed up in. */
export async function engineWith(files, options = { seed: 1 }) {
  const engine = await createEngine(options);
  const log = [];
  for (const [name, summary] of Object.entries(summaries)) engine.on(name, (event) => void log.push(summary(event)));
  engine.load(files);
  return { engine, log };
}

/** `Promise.withResolvers`, which Node 20 lacks. */
export function deferred() {
  const settlers = {};
  const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
  return { promise, ...settlers };
}
