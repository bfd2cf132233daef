// npm runs `prepare` when another project installs Palaver from Git or from a folder, and that project needs `dist`.
// It also runs it after each `npm ci` in the checkout itself, which must not build: the build runs `npm ci`.
import { relative } from 'node:path';
import { root, run } from './shell.mjs';

const installingProject = process.env.npm_config_local_prefix ?? root;
if (relative(root, installingProject)) run(process.execPath, ['scripts/run.mjs', 'package']);
