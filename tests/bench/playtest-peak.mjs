// node playtest-peak.mjs STORY MOVES: checks one large story, and prints how far the WASM memory grew.
import { createWorkbench } from 'palaver/tools';
import { timed } from './measure.mjs';
import { playtestStories } from './story/playtest.mjs';
import { writeSpeech } from './story/write.mjs';

// The package keeps its memory to itself, so it is caught on the way in.
let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  const started = await instantiate(module, imports);
  memory = Object.values(started.instance.exports).find((item) => item instanceof WebAssembly.Memory);
  return started;
};

const [name, moves] = process.argv.slice(2);
const { story, variables } = playtestStories[name](20_000);
const files = { 'speech.json': writeSpeech(story, variables) };
const workbench = await createWorkbench();
const { result, ms } = await timed(() => workbench.check(files, { moves: Number(moves) }));
console.log(JSON.stringify({ bytes: memory.buffer.byteLength, coverage: result.playtest.coverage, ms }));
