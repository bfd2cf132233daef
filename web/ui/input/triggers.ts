// `data-palaver-talk`. The document listens, so triggers that are added later work too.
import type { StoryLoader } from '../story/loader.js';

export interface TalkTarget {
  loader: StoryLoader;
  report(cause: unknown): void;
  /** The key that a trigger last started. */
  started?: string;
}

const targets = new Map<HTMLElement, TalkTarget>();
let latestRequest: object | undefined;

function triggerOf(event: Event): Element | undefined {
  const elements = event.composedPath().filter((target) => target instanceof Element);
  return elements.find((element) => element.hasAttribute('data-palaver-talk'));
}

function start(target: TalkTarget, key: string): void {
  const { loader, report } = target;
  const { engine } = loader;
  try {
    // Only another conversation can take the place of an open one, and only where the player could walk out.
    const isOther = key !== target.started && key !== engine?.conversation;
    if (isOther && engine?.waiting !== 'host' && engine?.conversations.includes(key)) engine.leave();
    if (engine?.waiting && engine.conversations.includes(key)) return;
    target.started = key;
    // With no story at all, the missing key is not the cause.
    if (loader.failure && !engine?.conversations.length) report(loader.failure);
    else engine?.start(key);
  } catch (cause) {
    report(cause);
  }
}

async function talk(trigger: Element): Promise<void> {
  const key = trigger.getAttribute('data-palaver-talk')?.trim() ?? '';
  const id = trigger.getAttribute('data-palaver-box');
  const request = {};
  latestRequest = request;
  // Of the clicks made while stories load, only the last one is still wanted.
  while (latestRequest === request) {
    const candidates = [...targets].filter(([box]) => !id || box.id === id).map(([, target]) => target);
    const loading = candidates.filter(({ loader }) => loader.pending);
    const owner = candidates.find(({ loader }) => !loader.pending && loader.engine?.conversations.includes(key));
    if (!owner && loading.length > 0) {
      await Promise.race(loading.map(({ loader }) => loader.ready)).catch(() => {});
      continue;
    }
    const target = owner ?? candidates.find(({ loader }) => loader.failure) ?? candidates[0];
    if (target) return start(target, key);
    return console.error(`Palaver: there is no <palaver-box${id ? ` id="${id}"` : ''}> to play "${key}".`, trigger);
  }
}

function onClick(event: MouseEvent): void {
  const trigger = triggerOf(event);
  if (!trigger || event.defaultPrevented) return;
  // Following a link or sending a form would take the conversation away with the page.
  if (trigger.matches('a, button')) event.preventDefault();
  if (event.detail <= 1) void talk(trigger);
}

/** A double click's second press would take the focus back from the box that its first one opened. */
function onMouseDown(event: MouseEvent): void {
  if (event.detail > 1 && triggerOf(event)) event.preventDefault();
}

/** Gives a focusable trigger that is not a button the keys of one. */
function onKeyDown(event: KeyboardEvent): void {
  const trigger = triggerOf(event);
  if (!trigger || trigger !== event.composedPath()[0] || trigger.matches('button, a[href], input, :read-write')) return;
  if (event.defaultPrevented || (event.key !== 'Enter' && event.key !== ' ')) return;
  event.preventDefault();
  if (!event.repeat) void talk(trigger);
}

export function addTalkTarget(box: HTMLElement, target: TalkTarget): void {
  targets.set(box, target);
  document.addEventListener('click', onClick);
  document.addEventListener('mousedown', onMouseDown);
  document.addEventListener('keydown', onKeyDown);
}

export function removeTalkTarget(box: HTMLElement): void {
  targets.delete(box);
}
