const GUST_MS = 1500;
const LAST_MATCH = 4;

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * The minigame: strike a match between gusts.
 * @returns {Promise<number>} How many matches it took.
 */
export function lightLamp() {
  const dialog = /** @type {HTMLDialogElement} */ (byId('lamp'));
  let matches = 1;
  /** @type {(windy: boolean, news?: string) => void} */
  const setWind = (windy, news = '') => {
    dialog.classList.toggle('windy', windy);
    byId('wind').textContent = news + (windy ? 'Wait for the wind to drop…' : 'Still air. Now!');
  };
  const isWindy = () => dialog.classList.contains('windy');
  const gusts = setInterval(() => setWind(!isWindy()), GUST_MS);
  setWind(true);
  // The last match always takes, so nobody is stuck here.
  byId('strike').onclick = () => {
    if (!isWindy() || matches === LAST_MATCH) return dialog.close();
    matches++;
    setWind(true, `Blown out. ${LAST_MATCH - matches + 1} left. `);
  };
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      clearInterval(gusts);
      resolve(matches);
    };
  });
}
