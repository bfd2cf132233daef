import type { PalaverBox } from 'palaver/element';
import { write } from './language.js';
import { element, showDialog } from './page.js';
import type { Progress } from './progress.js';
import { keepSettings } from './settings.js';

const damaged = 'That save is damaged, and cannot be continued.';

/** Shows the title screen, now and whenever the menu button is pressed. */
export function runTitle(box: PalaverBox, progress: Progress): void {
  const title = element<HTMLDialogElement>('#title');
  const [resume, start, sound, notice] = [
    element('#continue'),
    element('#start'),
    element('#sound'),
    element('#title-notice'),
  ];
  const changeSettings = keepSettings(box);
  const labelSound = () => write(sound, box.settings.muted ? 'Sound: off' : 'Sound: on');
  let wantsNewGame = false;

  function draw(problem: string): void {
    const { exists, value, isBlocked } = progress.store;
    wantsNewGame = !exists;
    resume.hidden = !exists;
    write(start, exists ? 'Start over' : 'Start');
    const warning = isBlocked ? 'This browser stores no saves, so keep the page open.' : '';
    write(notice, exists && !value ? damaged : problem || warning);
    labelSound();
  }

  async function show(problem = ''): Promise<void> {
    progress.suspend();
    draw(problem);
    if (title.open) return;
    title.returnValue = '';
    await showDialog(title);
    // Escape closes it too, and must never be what loses a game.
    const isOvertaken = progress.store.refresh();
    if (!progress.store.exists || (title.returnValue === 'start' && !isOvertaken)) await progress.startOver();
    else await progress.continue().catch(() => show(damaged));
  }

  progress.onOvertaken = () => {
    box.engine?.stop();
    for (const dialog of document.querySelectorAll<HTMLDialogElement>('dialog:not(#title)')) dialog.close();
    void show('The game has gone on in another tab.');
  };

  resume.onclick = () => title.close();
  start.onclick = (event) => {
    if (wantsNewGame && (resume.hidden || event.detail < 2)) return title.close('start');
    wantsNewGame = true;
    write(start, 'Erase and start over?');
  };
  sound.onclick = () => {
    changeSettings({ muted: !box.settings.muted });
    labelSound();
  };
  element('#menu').onclick = () => {
    // Or it would get the focus back, and the key that talks would press it.
    element('#menu').blur();
    void show();
  };
  void show();
}
