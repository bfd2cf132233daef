// A service worker that lets the static page open with no network. While there is one, its files are the newest.

/** Supplied by scripts/editor.mjs. */
declare const EDITOR_FILES: string[];

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const cacheName = `palaver-editor:${location.pathname}`;
const addresses = EDITOR_FILES.map((name) => new URL(name, location.href).href);

addEventListener('install', (event) => {
  (event as WorkerEvent).waitUntil(caches.open(cacheName).then((cache) => cache.addAll(addresses)));
});

addEventListener('fetch', (event) => {
  const { request } = event as WorkerEvent;
  const address = request.url.replace(/[?#].*/, '');
  if (!addresses.includes(address)) return;
  const cached = async () => (await caches.match(address, { cacheName })) ?? Response.error();
  (event as WorkerEvent).respondWith(fetch(request).catch(cached));
});

export {};
