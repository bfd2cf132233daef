import { randomBytes, timingSafeEqual } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, type Server } from 'node:http';
import { extname, join, posix } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Report } from 'palaver/tools';
import { mostBytes } from '../tools/file-rules.js';
import { Refusal, type StoryFolder } from './edit-folder.js';
import { missingFiles } from './missing-files.js';

const pageFolder = fileURLToPath(new URL('editor', import.meta.url));

const pageTypes: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
};

const assetTypes: Record<string, string> = {
  ...Object.fromEntries(
    ['png', 'apng', 'jpeg', 'gif', 'webp', 'avif', 'bmp'].map((type) => [`.${type}`, `image/${type}`]),
  ),
  ...Object.fromEntries(['wav', 'ogg', 'flac', 'aac', 'webm'].map((type) => [`.${type}`, `audio/${type}`])),
  '.jpg': 'image/jpeg',
  '.svg': 'image/svg+xml',
  '.mp3': 'audio/mpeg',
  '.m4a': 'audio/mp4',
  '.opus': 'audio/ogg',
};

const safeHeaders = {
  'Content-Type': 'text/plain; charset=utf-8',
  // An SVG that is opened by itself can hold a script. This stops it, and gives it an origin of its own.
  'Content-Security-Policy': "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  // The address holds the token, and a story may name images on other sites.
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-store',
};
const pagePolicy = "script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

type Answer = [body: string | Uint8Array, headers?: OutgoingHttpHeaders];

const json = (value: unknown): Answer => [JSON.stringify(value), { 'Content-Type': 'application/json' }];

function expectOwnPage({ headers, socket }: IncomingMessage, given: string, token: string): void {
  const isOwnHost = ['127.0.0.1', 'localhost'].some((host) => headers.host === `${host}:${socket.localPort}`);
  const isOwnOrigin = headers.origin === undefined || headers.origin === `http://${headers.host}`;
  if (!isOwnHost || !isOwnOrigin) throw new Refusal(403, 'Requests from other sites are refused.');
  const bytes = Buffer.from(given);
  if (bytes.length === token.length && timingSafeEqual(bytes, Buffer.from(token))) return;
  throw new Refusal(
    403,
    'Each run of palaver edit has its own address. Open the one that it printed: your drafts will be there.',
  );
}

function bodyOf(request: IncomingMessage): Promise<Buffer> {
  if (Number(request.headers['content-length']) <= mostBytes) return buffer(request);
  throw new Refusal(413, 'It must state its length, and be within the limit of 64 MiB.');
}

function pageFile(name: string, folder: StoryFolder): Answer {
  const headers = { 'Content-Security-Policy': pagePolicy };
  if (name === '') {
    const marked = `<div id="editor" data-folder="${encodeURIComponent(folder.root)}"`;
    const page = readFileSync(join(pageFolder, 'index.html'), 'utf8').replace('<div id="editor"', marked);
    return [page, { ...headers, 'Content-Type': 'text/html; charset=utf-8' }];
  }
  const type = pageTypes[extname(name)];
  if (!type || !readdirSync(pageFolder).includes(name)) throw new Refusal(404, 'There is no such page.');
  return [readFileSync(join(pageFolder, name)), { ...headers, 'Content-Type': type }];
}

function asset(name: string, folder: StoryFolder): Answer {
  const path = folder.assetPath(name);
  const type = assetTypes[extname(path).toLowerCase()];
  if (!type) throw new Refusal(403, 'Only images and sounds are served.');
  return [readFileSync(path), { 'Content-Type': type }];
}

/** Addresses are relative to the working directory, which is the folder. Nothing outside it is looked for. */
function missing(wanted: Report['files']): Answer {
  const isInside = (path: string) => !/^(\.\.\/|\/)/.test(posix.normalize(percentDecode(path).replaceAll('\\', '/')));
  return json(missingFiles(wanted.filter(({ url, ifMissing }) => isInside(url) && isInside(ifMissing.file))));
}

async function answer(request: IncomingMessage, folder: StoryFolder, token: string): Promise<Answer> {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
  const [, given = '', ...parts] = pathname.split('/');
  expectOwnPage(request, given, token);
  if (parts.length === 0) throw new Refusal(404, 'The address must end with a slash.');
  const path = percentDecode(parts.join('/'));
  const name = searchParams.get('name') ?? '';
  const base = String(request.headers['palaver-version'] ?? '');
  switch (`${request.method} ${path}`) {
    case 'GET api/files':
      return json(folder.list());
    case 'GET api/file': {
      const { bytes, version } = folder.read(name);
      return [bytes, { 'Palaver-Version': version }];
    }
    case 'PUT api/file':
      return [folder.write(name, await bodyOf(request), base)];
    case 'DELETE api/file':
      folder.remove(name, base);
      return [''];
    case 'POST api/missing':
      return missing(JSON.parse(String(await bodyOf(request))));
  }
  if (request.method !== 'GET') throw new Refusal(405, 'That cannot be done here.');
  return path.startsWith('folder/') ? asset(path.slice('folder/'.length), folder) : pageFile(path, folder);
}

/** Serves the editor and a folder under `/TOKEN/`. */
export function editServer(folder: StoryFolder): { server: Server; token: string } {
  const token = randomBytes(16).toString('hex');
  const server = createServer(async (request, response) => {
    try {
      const [body, headers] = await answer(request, folder, token);
      response.writeHead(200, { ...safeHeaders, ...headers }).end(body);
    } catch (thrown) {
      response.writeHead(thrown instanceof Refusal ? thrown.status : 500, safeHeaders).end((thrown as Error).message);
    }
  });
  return { server, token };
}
