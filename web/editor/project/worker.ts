import { expose } from 'comlink';
import { createWorkbench } from 'palaver/tools';
import { Project } from './project.js';
import type { Place } from './types.js';

// News and answers share one port, so the page has the news of a change before the answer to it.
self.onmessage = async ({ data: place, ports: [port] }: MessageEvent<Place | null>) => {
  try {
    expose(new Project(await createWorkbench(), place, (news) => port?.postMessage({ news })), port);
  } catch (thrown) {
    reportError(thrown);
  }
};
