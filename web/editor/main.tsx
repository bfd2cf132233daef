import './theme.css';
import './shell/layout.css';
import './shell/lists.css';
import './shell/dialogs.css';
import './shell/welcome.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/app.js';
import { connect, place } from './shell/connection.js';

const page = document.getElementById('editor') as HTMLElement;

connect().then(
  () => createRoot(page).render(<App />),
  ({ message }: Error) => {
    page.replaceChildren(Object.assign(document.createElement('p'), { className: 'starting', role: 'alert' }));
    page.firstElementChild?.append(`The editor could not start. ${message}`);
  },
);

// Where a browser allows no service worker, the page still works with a network.
if (!place) navigator.serviceWorker?.register('offline-worker.js').catch(() => {});
