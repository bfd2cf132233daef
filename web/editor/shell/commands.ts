import type { Edit } from 'palaver/tools';
import example from '../../cli/starter/story.json';
import { downloadBlob } from '../download.js';
import { attempt, change, listing, notice, place, project, survey } from './connection.js';
import { goTo, goToFile, play, shown, startPlay } from './view.js';

const stemOf = (name: string): string => name.replace(/^.*\/|\.[^.]*$/g, '');

export async function openFiles(files: File[]): Promise<void> {
  const faults: string[] = [];
  const opened: string[] = [];
  for (const file of files) {
    await project.open(file).then(
      () => opened.push(file.name),
      ({ message }: Error) => faults.push(message),
    );
  }
  if (opened[0]) goToFile(opened[0]);
  if (faults.length > 0) notice.set({ text: faults.join('\n'), isFault: true });
}

export const chooseFiles = (): void => document.querySelector<HTMLElement>('#files-to-open')?.click();

export async function addConversation(file: string, conversation: string, name: string): Promise<void> {
  const edits: Edit[] = [{ do: 'addConversation', conversation, name }];
  if (!name) edits.push({ do: 'remove', path: ['conversations', conversation, 'name'] });
  const outcome = await change(project.edit(file, edits));
  if (outcome) goTo({ file, conversation, element: outcome.keys[0] });
}

export function conversationKeys(): string[] {
  const written = listing.get().files.flatMap(({ conversations }) => conversations);
  return [...written, ...survey.get().conversations].map(({ key }) => key);
}

export function freeKey(wanted: string): string {
  const taken = new Set(conversationKeys());
  let key = wanted;
  for (let number = 2; taken.has(key); number++) key = `${wanted}-${number}`;
  return key;
}

export async function createFile(name: string): Promise<void> {
  const stem = stemOf(name);
  if (/\.json$/i.test(name)) {
    await change(project.create(name, ''));
    return addConversation(name, freeKey(stem), '');
  }
  const title = freeKey(stem.replace(/[^\p{L}\p{N}]+/gu, '_').replace(/^\p{N}/u, '_$&'));
  const yarn = `title: ${title}\n---\nAda: Hello.\n===\n`;
  await change(project.create(name, /\.yarn$/i.test(name) ? yarn : 'speakers %w(Ada)\n\nAda; says "Hello."\n'));
  goTo({ file: name, line: 1, column: 1 });
}

export async function startStory(): Promise<void> {
  await change(project.create('story.json', ''));
  await addConversation('story.json', 'talk', 'Ada');
}

export function openExample(): Promise<void> {
  const { $schema: _, ...story } = example;
  return openFiles([new File([`${JSON.stringify(story, null, 2)}\n`], 'lighthouse.json')]);
}

export async function download(name: string, whose: 'mine' | 'theirs' = 'mine'): Promise<void> {
  const blob = await attempt(project.blob(name, whose));
  if (blob) downloadBlob(blob, name.replace(/^.*\//, ''));
}

/** On a folder, writes every changed file. On the static page, downloads the one that is open. */
export async function save(): Promise<void> {
  // A form's field may hand over its value only when it is left.
  const field = document.activeElement;
  if (field instanceof HTMLInputElement) {
    field.blur();
    field.focus();
  }
  const name = shown()?.file.name;
  if (!place) return name === undefined ? undefined : download(name);
  const faults = await attempt(project.save());
  if (faults) notice.set(faults.length > 0 ? { text: faults.join('\n'), isFault: true } : null);
}

export function retrace(direction: 'undo' | 'redo'): void {
  const now = shown();
  if (now && now.file.kind !== 'script') change(project[direction](now.file.name));
}

export function togglePlay(): void {
  const now = shown();
  const conversation = now?.conversation ?? survey.get().conversations.find(({ file }) => file === now?.file.name)?.key;
  if (play.get()) play.set(null);
  else if (conversation === undefined) play.set({ request: null });
  else startPlay({ conversation });
}
