import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { createWorkbench } from 'palaver/tools';
import { counted } from '../tools/text.js';
import { wholeNumber } from './arguments.js';
import { StoryFolder } from './edit-folder.js';
import { editServer } from './edit-server.js';
import { UsageError } from './errors.js';
import { paint, print, printJson } from './terminal.js';

/** A browser keeps drafts by port, so each run tries the same ones. */
const usualPorts = Array.from({ length: 20 }, (_, index) => 4780 + index);

async function listen(server: Server, ports: number[]): Promise<number> {
  for (const port of ports) {
    try {
      await once(server.listen(port, '127.0.0.1'), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (thrown) {
      if ((thrown as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw thrown;
    }
  }
  throw new UsageError(`Port ${ports[0]} is in use. Choose another with --port.`);
}

function openBrowser(url: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  // Where there is no browser to start, the printed address does the job.
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

async function edit(path: string, options: { port?: number; open: boolean; json?: boolean }): Promise<void> {
  const folder = new StoryFolder(await createWorkbench(), path);
  const files = folder.list().map(({ name }) => name);
  process.chdir(folder.root);
  const { server, token } = editServer(folder);
  const port = await listen(server, options.port === undefined ? usualPorts : [options.port]);
  const url = `http://127.0.0.1:${port}/${token}/`;
  if (options.json) return printJson({ url, folder: folder.root, files });
  print(paint(`Editing ${counted(files.length, 'story file')} in ${folder.root}`), paint(url, 'cyan'));
  if (options.port === undefined && port !== usualPorts[0]) {
    print(`Port ${usualPorts[0]} is in use. Any unsaved drafts that were made there show only there.`);
  }
  print(paint('Press Ctrl+C to stop.', 'dim'));
  if (options.open && process.stdout.isTTY) openBrowser(url);
}

export function addEdit(program: Command): void {
  program
    .command('edit')
    .description("open the editor on a folder's story files")
    .argument('[folder]', 'the folder, or a .yarnproject', '.')
    .option(
      '--port <n>',
      `the port to listen on (default: the first free one from ${usualPorts[0]})`,
      wholeNumber(0, 65535),
    )
    .option('--no-open', 'print the address without opening a browser')
    .action((path: string, _options: unknown, command: Command) => edit(path, command.optsWithGlobals()));
}
