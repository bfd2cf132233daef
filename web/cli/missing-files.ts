import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import type { Finding, Report } from 'palaver/tools';
import { withSlashes } from './folders.js';

const isWebAddress = (address: string): boolean => /^([a-z][a-z\d+.-]+:|\/\/)/i.test(address);

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    // A name that the system refuses names no file.
    return false;
  }
}

/**
 * The images and sounds that are not on disk. An address that starts with a slash depends on where the site's root is,
 * so it is looked for only if `root` says.
 */
export function missingFiles(wanted: Report['files'], root?: string): Finding[] {
  const isMissing = ({ url, ifMissing }: Report['files'][number]): boolean => {
    // The loader has put the story file's folder in front of a relative address. That part is a path, not a URL.
    const folder = withSlashes(join(dirname(ifMissing.file), '/'));
    const isRelative = folder !== '/' && url.startsWith(folder);
    const address = isRelative ? url.slice(folder.length) : url;
    if (isWebAddress(address)) return false;
    const base = address.startsWith('/') ? root : folder;
    return base !== undefined && !isFile(join(base, percentDecode(address.replace(/[?#].*/s, ''))));
  };
  return wanted.filter(isMissing).map(({ ifMissing }) => ifMissing);
}
