import 'palaver/element';
import story from './story.json';

const text = JSON.stringify(story);
document.querySelector('palaver-box').load({ 'story.json': text });

const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
worker.onmessage = ({ data }) => {
  document.querySelector('output').textContent = data.join(' ');
};
worker.postMessage(text);
