// What the story may ask of the game. assets/dialogue/hearsay.json declares the same names.
import type { Engine } from 'palaver';
import type { PalaverBox } from 'palaver/element';
import { fish } from './fishing.js';
import { write } from './language.js';
import { element, showDialog } from './page.js';
import type { Progress } from './progress.js';
import { playEffect } from './sound.js';
import type { VillageScene } from './village-scene.js';

export function defineActions(box: PalaverBox, engine: Engine, scene: VillageScene, progress: Progress): void {
  engine.defineAction('look', (name) => scene.lookAt(String(name)));
  engine.defineAction('cue', (name) => engine.cue(String(name)));
  engine.defineAction('overheard', () => playEffect(box, 'chime'));
  engine.defineAction('fish', (hasGloves) =>
    progress.fish((onOutcome) => fish(hasGloves === true, () => playEffect(box, 'splash'), onOutcome)),
  );
  engine.defineAction('the_end', async (name) => {
    write(element('#ending-name'), String(name));
    await showDialog(element('#the-end'));
  });
}
