import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { announce, root } from './shell.mjs';
import { runTool } from './toolchain.mjs';

/** @param {string} folder */
const isConfigured = (folder) => existsSync(join(root, folder, 'build.ninja'));

export function buildWasm() {
  announce('Building the WebAssembly core (the first build takes a few minutes)');
  if (!isConfigured('build/wasm')) runTool('emcmake', ['cmake', '-B', 'build/wasm', '-G', 'Ninja']);
  runTool('cmake', ['--build', 'build/wasm']);
}

/**
 * @param {string} folder
 * @param {string} option
 */
function configure(folder, option) {
  if (isConfigured(folder)) return;
  const options = ['CMAKE_BUILD_TYPE=Debug', 'CMAKE_CXX_COMPILER=clang++', `${option}=ON`];
  runTool('cmake', ['-B', folder, '-G', 'Ninja', ...options.map((setting) => `-D${setting}`)]);
}

export const configureNative = () => configure('build/native', 'PALAVER_TESTS');

export function buildFuzzers() {
  announce('Building the fuzz targets');
  configure('build/fuzz', 'PALAVER_FUZZERS');
  runTool('cmake', ['--build', 'build/fuzz']);
}

export function testNative() {
  announce('Testing the core natively, under ASan and UBSan');
  configureNative();
  runTool('cmake', ['--build', 'build/native']);
  runTool('build/native/palaver_tests', []);
}
