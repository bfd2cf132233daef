import { createEngine } from 'palaver';

export const pattern = (elements, more = {}) => JSON.stringify({ start: Object.keys(elements)[0], elements, ...more });

/** A story of one speech file, whose conversation is `a`. */
export const speechStory = (elements, more) => ({ 'a.json': pattern(elements, more) });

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

export const yarnNode = (body, title = 'a') => `title: ${title}\n---\n${body}\n===\n`;

/** Starts `key` if there is one, plays to the end by the first responses, and gives the lines that came. */
export function playOut(engine, key) {
  const lines = [];
  const off = engine.on('line', ({ text }) => void lines.push(text));
  if (key) engine.start(key);
  while (engine.waiting) {
    if (engine.waiting === 'choice') engine.choose(0);
    else engine.advance();
  }
  off();
  return lines;
}
