// Apart from the game's script, so that it can say when that one does not arrive.
document.querySelector('script[type=module]')?.addEventListener('error', () => {
  document.querySelector('#loading')?.replaceChildren('Part of the village did not load. Reload to try again.');
});
