import type { Finding, Report } from 'palaver/tools';
import { decode } from './text.js';

/** The page's side of `palaver edit`. */
export class Folder {
  constructor(readonly api: string) {}

  async #ask(path: string, request?: RequestInit): Promise<Response> {
    const response = await fetch(this.api + path, request).catch(() => {
      throw new Error(
        'palaver edit has stopped. Run it again and open the address that it prints: your drafts will be there.',
      );
    });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }

  #askFile(name: string, request?: RequestInit): Promise<Response> {
    return this.#ask(`file?${new URLSearchParams({ name })}`, request);
  }

  /** A file that cannot be read has a fault in place of a version. */
  async list(): Promise<{ name: string; version?: string; fault?: string }[]> {
    return (await this.#ask('files')).json();
  }

  /** The text is null if the file is not UTF-8. */
  async read(name: string): Promise<{ text: string | null; version: string }> {
    const response = await this.#askFile(name);
    return { text: decode(await response.arrayBuffer()), version: response.headers.get('Palaver-Version') ?? '' };
  }

  /** Refused unless the file is still at the version `base`, or with none, is not there. Returns the new version. */
  async write(name: string, text: string, base = ''): Promise<string> {
    return (await this.#askFile(name, { method: 'PUT', body: text, headers: { 'Palaver-Version': base } })).text();
  }

  async remove(name: string, base: string): Promise<void> {
    await this.#askFile(name, { method: 'DELETE', headers: { 'Palaver-Version': base } });
  }

  async missing(files: Report['files']): Promise<Finding[]> {
    return (await this.#ask('missing', { method: 'POST', body: JSON.stringify(files) })).json();
  }
}
