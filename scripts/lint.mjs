import { configureNative } from './core.mjs';
import { announce, filesBelow, runPackage } from './shell.mjs';
import { runTool } from './toolchain.mjs';

const cppFiles = () => [...filesBelow('src', /\.(cpp|h)$/), ...filesBelow('tests', /\.(cpp|h)$/)];

export function format() {
  runTool('clang-format', ['-i', ...cppFiles()]);
  runPackage('biome', ['check', '--write']);
}

export function lint() {
  announce('Biome, tsc and clang-format');
  runPackage('biome', ['ci', '--error-on-warnings']);
  runPackage('tsc', ['-p', 'tsconfig.json']);
  runTool('clang-format', ['--dry-run', '--Werror', ...cppFiles()]);
  announce('clang-tidy');
  configureNative();
  runTool('run-clang-tidy', ['-quiet', '-p', 'build/native']);
}
