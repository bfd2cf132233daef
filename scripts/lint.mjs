import { buildWasm, configureNative } from './core.mjs';
import { announce, filesBelow, runPackage } from './shell.mjs';
import { runTool } from './toolchain.mjs';

const cppFiles = () => [...filesBelow('src', /\.(cpp|h)$/), ...filesBelow('tests', /\.(cpp|h)$/)];

export function format() {
  runTool('clang-format', ['-i', ...cppFiles()]);
  runPackage('biome', ['check', '--write']);
}

export function lint() {
  // The link writes the declarations that tsc checks the calls against.
  buildWasm();
  announce('Biome, tsc and clang-format');
  runPackage('biome', ['ci', '--error-on-warnings']);
  runPackage('tsc', ['-p', 'tsconfig.json']);
  runTool('clang-format', ['--dry-run', '--Werror', ...cppFiles()]);
  announce('clang-tidy');
  configureNative();
  runTool('run-clang-tidy', ['-quiet', '-p', 'build/native']);
  // The bindings build only under Emscripten, so the native build's list of files lacks them.
  runTool('sh', [
    '-c',
    'printf "%s\\n" "$@" | xargs -P 2 -I {} clang-tidy --quiet {} -- --target=wasm32-unknown-emscripten --sysroot="$(em-config CACHE)/sysroot" -Xclang -iwithsysroot/include/compat -std=c++20 -Isrc -isystem build/native/dependencies',
    'sh',
    ...filesBelow('src/bindings', /\.cpp$/),
  ]);
}
