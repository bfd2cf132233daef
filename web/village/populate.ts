// All that joins a map to Palaver. The engine decides who is in range, what they say, and when the game pauses.
import type * as Phaser from 'phaser';
import type { GameMap } from './map.js';
import { hideNote, showNote } from './note.js';
import type { Player } from './player.js';
import { Villager } from './villager.js';
import type { WalkGrid } from './walk-grid.js';

type Sprite = Phaser.GameObjects.Sprite;

const talkKeys = ['e', 'enter', ' '];

/** Adds a map's villagers, and gives them and its talking props their voices. */
export function populate(scene: Phaser.Scene, map: GameMap, grid: WalkGrid, player: Player): Villager[] {
  const { palaver } = scene;
  palaver.setPlayer(player.sprite);
  const villagers = new Map(
    Object.entries(map.villagers).map(([id, home]) => [id, new Villager(scene, grid, id, home)]),
  );
  for (const kind of map.talkingProps) {
    for (const [index, prop] of scene.children.getAll('name', kind).entries()) {
      palaver.addNpc(prop as Sprite, `${kind}-${index}`, { profile: kind });
    }
  }

  scene.input.keyboard?.on('keydown', (event: KeyboardEvent) => {
    const isForPage = event.target instanceof HTMLButtonElement;
    if (!event.repeat && !isForPage && talkKeys.includes(event.key.toLowerCase())) palaver.talkToNearest();
  });
  const onTooFar = (_npc: unknown, sprite: Sprite) => showNote('Too far away.\nWalk closer to talk.', sprite);
  const onPause = () => {
    hideNote();
    player.stand([...villagers.values()].find((villager) => villager.notices(player)));
  };
  const stopListening = palaver.engine.on('bubble', (bubble) => {
    if (!bubble.showing) return;
    const listener = villagers.get(bubble.cast.find((id) => id !== bubble.npc) ?? '');
    const speaker = villagers.get(bubble.npc);
    if (!speaker || !listener) return;
    speaker.stand(listener);
    listener.stand(speaker);
  });
  scene.events.on('palaver-too-far', onTooFar).on('palaver-pause', onPause);
  scene.events.once('shutdown', () => {
    scene.events.off('palaver-too-far', onTooFar).off('palaver-pause', onPause);
    stopListening();
    hideNote();
  });
  return [...villagers.values()];
}
