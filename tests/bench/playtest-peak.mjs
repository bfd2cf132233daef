// node playtest-peak.mjs STORY: checks one large story, and prints how far the WASM memory grew.
import { createWorkbench } from 'palaver/tools';
import { timed } from './measure.mjs';
import { playtestStories } from './story/playtest.mjs';

// The package keeps its memory to itself, so it is caught on the way in.
let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  const started = await instantiate(module, imports);
  memory = Object.values(started.instance.exports).find((item) => item instanceof WebAssembly.Memory);
  return started;
};

const files = playtestStories[process.argv[2]]();
const workbench = await createWorkbench();
const { result, ms } = await timed(() => workbench.check(files));
const { coverage, lines, undecided } = result.playtest;
const findings = result.findings.filter(({ replay, cutOff }) => replay ?? cutOff).length;
console.log(
  JSON.stringify({ bytes: memory.buffer.byteLength, findings, coverage, lines, undecided: undecided.length, ms }),
);
