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

export function configureNative() {
  if (isConfigured('build/native')) return;
  const options = ['CMAKE_BUILD_TYPE=Debug', 'CMAKE_CXX_COMPILER=clang++', 'PALAVER_TESTS=ON'];
  runTool('cmake', ['-B', 'build/native', '-G', 'Ninja', ...options.map((option) => `-D${option}`)]);
}

export function testNative() {
  announce('Testing the core natively, under ASan and UBSan');
  configureNative();
  runTool('cmake', ['--build', 'build/native']);
  runTool('build/native/palaver_tests', []);
}
