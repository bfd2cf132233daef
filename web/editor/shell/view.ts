// What the page is showing.
import type { ReactNode } from 'react';
import type { Playing, PlayRequest, Target } from '../contracts.js';
import type { FileSummary } from '../project/types.js';
import { listing } from './connection.js';
import { Signal, useSignal } from './signal.js';

export interface View {
  file: string;
  conversation: string | null;
  asSource: boolean;
  target: Target | null;
}

const address = new URLSearchParams(location.hash.slice(1));

const view = new Signal<View>({
  file: address.get('file') ?? '',
  conversation: address.get('conversation'),
  asSource: address.has('source'),
  target: null,
});

export const dialog = new Signal<ReactNode>(null);
export const play = new Signal<{ request: PlayRequest | null } | null>(null);
export const playing = new Signal<Playing | null>(null);

const narrowScreen = matchMedia('(max-width: 800px)');
export const hasSidebar = new Signal(!narrowScreen.matches);
narrowScreen.addEventListener('change', ({ matches }) => hasSidebar.set(!matches));

/** A laptop has no room for the sidebar, the graph, its forms and the play, so the sidebar makes way. */
let hasMadeWay = false;
let wasPlaying = false;
play.subscribe(() => {
  const isPlaying = play.get() !== null;
  if (isPlaying === wasPlaying) return;
  wasPlaying = isPlaying;
  if (isPlaying) hasMadeWay = hasSidebar.get() && innerWidth < 1600;
  if (hasMadeWay) hasSidebar.set(!isPlaying);
});

function show(next: View): void {
  const { file, conversation, asSource } = next;
  // A reload then comes back to the same place.
  const parts = { file, ...(conversation !== null && { conversation }), ...(asSource && { source: '' }) };
  if (location.hash !== `#${new URLSearchParams(parts)}`)
    history.replaceState(null, '', `#${new URLSearchParams(parts)}`);
  view.set(next);
  if (narrowScreen.matches) hasSidebar.set(false);
}

/** A line with no conversation can only be shown in the source. */
export function goTo(target: Target): void {
  const { file, conversation = null, line } = target;
  show({ file, conversation, asSource: conversation === null && line !== undefined, target: { ...target } });
}

export function goToFile(name: string): void {
  const [first] = listing.get().files.find((file) => file.name === name)?.conversations ?? [];
  goTo({ file: name, conversation: first?.key });
}

export interface Shown extends Omit<View, 'file'> {
  file: FileSummary;
}

/** What was asked for, or the nearest thing that is still there. */
export function shown(): Shown | null {
  const { files } = listing.get();
  const wanted = view.get();
  const file =
    files.find(({ name }) => name === wanted.file) ?? files.find(({ conversations }) => conversations[0]) ?? files[0];
  if (!file) return null;
  const first = file.conversations[0]?.key ?? null;
  if (file.name !== wanted.file) return { file, conversation: first, asSource: file.kind !== 'speech', target: null };
  const isThere = wanted.conversation === null || file.conversations.some(({ key }) => key === wanted.conversation);
  const conversation = isThere ? wanted.conversation : first;
  return {
    file,
    conversation,
    asSource: wanted.asSource || file.kind !== 'speech',
    target: isThere ? wanted.target : null,
  };
}

export function useShown(): Shown | null {
  useSignal(listing);
  useSignal(view);
  return shown();
}

export function showSource(asSource: boolean, target: Target | null = null): void {
  const now = shown();
  if (now) show({ file: now.file.name, conversation: now.conversation, asSource, target });
}

/** Keeps the source open when the keystroke comes that mends broken JSON. */
export function holdSource(): void {
  if (!view.get().asSource) showSource(true);
}

export function startPlay(request: PlayRequest): void {
  play.set({ request: { ...request } });
}
