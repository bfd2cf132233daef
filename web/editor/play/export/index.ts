import { createWorkbench } from 'palaver/tools';
import { downloadBlob } from '../../download.js';
import type { Log } from '../log.js';
import { writePage } from './page.js';

export interface Export {
  files: Record<string, string>;
  conversation: string;
  theme: string;
  assetBase: string | null;
}

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

async function fetchAsDataUrl(url: string | URL): Promise<string | null> {
  const response = await fetch(url, { cache: 'no-cache' }).catch(() => null);
  return response?.ok ? dataUrl(await response.blob()) : null;
}

async function gatherAssets(urls: string[], assetBase: string | null, log: Log): Promise<Map<string, string>> {
  const assets = new Map<string, string>();
  for (const url of new Set(urls)) {
    if (url.startsWith('data:')) continue;
    if (URL.canParse(url) || url.startsWith('//')) {
      log.add('note', `${url} is not in the story’s folder, so the page will fetch it when it plays.`);
      continue;
    }
    const content = assetBase !== null && (await fetchAsDataUrl(new URL(url, new URL(assetBase, document.baseURI))));
    if (content) assets.set(url, content);
    else log.add('error', `The page goes without ${url}, which could not be found.`);
  }
  return assets;
}

async function buildPage({ files, conversation, theme, assetBase }: Export, log: Log): Promise<string> {
  const engine = await createWorkbench();
  try {
    const report = engine.check(files, { moves: 0 });
    const error = report.findings.find(({ severity }) => severity === 'error');
    if (!report.loaded) throw new Error(`${error?.file}, line ${error?.line}: ${error?.message}`);
    engine.load(files);
    const player = await fetchAsDataUrl('palaver.js');
    if (!player) throw new Error('palaver.js could not be fetched from beside the editor.');
    const encoded = Object.entries(files).map(async ([name, text]) => [name, await dataUrl(new Blob([text]))] as const);
    return writePage({
      conversation,
      theme,
      player,
      answers: engine.fixedAnswers(),
      files: new Map(await Promise.all(encoded)),
      assets: await gatherAssets(
        report.files.map(({ url }) => url),
        assetBase,
        log,
      ),
    });
  } finally {
    engine.dispose();
  }
}

/** Downloads a conversation as one HTML file. How it went is told to the log. */
export async function downloadPage(wanted: Export, log: Log): Promise<void> {
  try {
    const page = new Blob([await buildPage(wanted, log)], { type: 'text/html' });
    const name = `${wanted.conversation}.html`;
    downloadBlob(page, name);
    log.add('note', `Exported ${name} (${Math.ceil(page.size / 1024).toLocaleString('en')} KB).`);
  } catch (error) {
    log.add('error', `Nothing was exported. ${(error as Error).message}`);
  }
}
