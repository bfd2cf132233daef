// The page's side of the project's worker.
import { wrap } from 'comlink';
import type { Survey } from 'palaver/tools';
import { describeThrown } from '../../engine/errors.js';
import type { SpeechHandle } from '../contracts.js';
import type { Project } from '../project/project.js';
import type { Diagnosis, Listing, News, Place, Safety } from '../project/types.js';
import { Signal } from './signal.js';

const folder = document.getElementById('editor')?.dataset.folder;
const below = (path: string): string => new URL(path, location.href).href;

export const place: Place | null = folder ? { path: decodeURIComponent(folder), api: below('api/') } : null;
export const assetBase = place && below('folder/');

export const listing = new Signal<Listing>({ files: [], warnings: [] });
export const safety = new Signal<Safety>('kept');
export const diagnosis = new Signal<Diagnosis | null>(null);
export const lastChange = new Signal({ changed: '', typed: false });
export const survey = new Signal<Survey>({
  conversations: [],
  characters: [],
  variables: [],
  actions: [],
  npcs: [],
  backgrounds: [],
  sounds: [],
  music: [],
  map: [],
});

export interface Notice {
  text: string;
  isFault?: boolean;
  undo?: () => unknown;
}

export const notice = new Signal<Notice | null>(null);

const channel = new MessageChannel();
export const project = wrap<Project>(channel.port1);

function hear(news: News): void {
  if ('listing' in news) listing.set(news.listing);
  else if ('safety' in news) safety.set(news.safety);
  else if ('survey' in news) survey.set(news.survey);
  else if ('diagnosis' in news) diagnosis.set(news.diagnosis);
  else lastChange.set(news);
}

export function connect(): Promise<void> {
  const worker = new Worker('project-worker.js', { type: 'module' });
  channel.port1.addEventListener('message', ({ data }) => data.news && hear(data.news));
  worker.postMessage(place, [channel.port2]);
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? 'Its worker did not load.'));
    project.start().then(resolve, reject);
  });
}

/** Tells the writer if some work is refused, and then gives null. */
export function attempt<Result>(work: Promise<Result>): Promise<Result | null> {
  return work.catch((thrown: unknown) => {
    notice.set({ text: describeThrown(thrown), isFault: true });
    return null;
  });
}

/** An edit is at risk from the moment that it is made, before the worker has heard of it. */
export const editsUnderWay = new Set<Promise<unknown>>();

export function change<Result>(edit: Promise<Result>): Promise<Result | null> {
  editsUnderWay.add(edit);
  return attempt(edit.finally(() => editsUnderWay.delete(edit)));
}

export function speechHandle(name: string): SpeechHandle {
  return {
    name,
    // A pane may ask once more as its file is deleted.
    outline: () =>
      project.outline(name).catch(() => ({ valid: false, format: 'speech', conversations: [], fields: {} })),
    graph: (conversation) => project.graph(name, conversation).catch(() => null),
    references: (conversation, ids) => project.references(conversation, ids),
    copy: (conversation, ids) => project.copy(name, conversation, ids),
    edit: (edits, group) => change(project.edit(name, edits, group)),
    undo: async () => void (await change(project.undo(name))),
    redo: async () => void (await change(project.redo(name))),
    subscribe: (onChange) => lastChange.subscribe(() => lastChange.get().changed === name && onChange()),
  };
}
