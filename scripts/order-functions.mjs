// Rewrites a WASM file with the functions that have like code side by side. Gzip looks back only 32 KB, so this takes
// 4% off the download.
import { readFileSync, writeFileSync } from 'node:fs';
import binaryen from 'binaryen';

/** What an earlier function shares counts for less, by a factor of e for every so many instructions in between. */
const reach = 20_000;

/**
 * A function, with the runs of one, two and four instructions that it has.
 * @param {binaryen.FunctionInfo} info
 */
function describe(info) {
  const text = binaryen.emitText(info.body).replace(/\$(block|label)\d*|\)/g, '');
  const instructions = text.match(/\(.*/g) ?? [];
  const runs = new Set(
    [1, 2, 4].flatMap((size) => instructions.map((_, at) => instructions.slice(at, at + size).join())),
  );
  return { info, size: instructions.length, runs, shared: 0 };
}

/**
 * Always takes next the function that shares most with those just before it. A rare run counts for more, and so
 * does a long function. The exponents were found by trial.
 * @param {ReturnType<typeof describe>[]} functions
 */
function* bySimilarity(functions) {
  /** @type {Map<string, typeof functions>} */
  const holders = new Map();
  for (const own of functions) {
    for (const run of own.runs) holders.get(run)?.push(own) ?? holders.set(run, [own]);
  }
  const left = [...functions];
  while (left.length > 0) {
    const shares = left.map(({ shared, runs }) => shared / (runs.size + 2) ** 0.88);
    for (const next of left.splice(shares.indexOf(Math.max(...shares)), 1)) {
      yield next.info;
      for (const other of left) other.shared *= Math.exp(-next.size / reach);
      for (const run of next.runs) {
        const sharers = holders.get(run) ?? [];
        for (const other of sharers) other.shared += sharers.length ** -1.2;
      }
    }
  }
}

const [path = ''] = process.argv.slice(2);
const module = binaryen.readBinary(readFileSync(path));
const { MutableGlobals, SignExt, NontrappingFPToInt, BulkMemory, SIMD128 } = binaryen.Features;
module.setFeatures(MutableGlobals | SignExt | NontrappingFPToInt | BulkMemory | SIMD128);
// An import has no body.
const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
  binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
).filter(({ body }) => body !== 0);
for (const { name, params, results, vars, body } of bySimilarity(functions.map(describe))) {
  module.removeFunction(name);
  module.addFunction(name, params, results, vars, body);
}
// Without these, values that the linker left on the stack would go through locals. Binaryen's types lack them.
const settings = /** @type {Record<string, (isOn: boolean) => void>} */ (/** @type {unknown} */ (binaryen));
for (const setter of ['setGenerateStackIR', 'setOptimizeStackIR']) settings[setter]?.(true);
writeFileSync(path, module.emitBinary());
