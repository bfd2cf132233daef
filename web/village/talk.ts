// All that joins the game to Palaver. The engine decides who is in range, what they say, and when the game pauses.
import type { Engine, Npc } from 'palaver';
import * as Phaser from 'phaser';
import { depths } from './ground.js';
import { hideNote, showNote } from './note.js';
import type { Person } from './person.js';
import { addProp } from './props.js';

const talkKeys = ['e', 'enter', ' '];

export function connectTalk(scene: Phaser.Scene, engine: Engine, player: Person, villagers: Person[]): void {
  const people = new Map(villagers.map((person) => [engine.addNpc(person.sprite.name), person]));
  const hint = addProp(scene, 'talk-hint', 0, 0).setDepth(depths.overhead).setVisible(false);

  function talkTo(npc: Npc): void {
    const person = people.get(npc) as Person;
    const result = npc.talk();
    if (result === 'too-far') showNote('Too far away.\nWalk closer to talk.', person.sprite);
    if (result !== 'started') return;
    person.stand(player);
    player.stand(person);
  }

  function reportPositions(): void {
    engine.movePlayer(player.x, player.y);
    for (const [npc, { x, y }] of people) npc.moveTo(x, y);
    const nearest = engine.nearestNpc;
    const sprite = nearest && people.get(nearest)?.sprite;
    hint.setVisible(Boolean(sprite) && scene.sys.isActive());
    if (sprite) hint.setPosition(sprite.x, sprite.y - sprite.displayOriginY + 1);
  }

  for (const [npc, { sprite }] of people) {
    // Wider than the sprite, for fingers.
    const hitArea = new Phaser.Geom.Rectangle(-2, 0, sprite.width + 4, sprite.height + 2);
    sprite.setInteractive({ hitArea, hitAreaCallback: Phaser.Geom.Rectangle.Contains, useHandCursor: true });
    sprite.on('pointerdown', () => talkTo(npc));
  }
  scene.input.keyboard?.on('keydown', (event: KeyboardEvent) => {
    const npc = engine.nearestNpc;
    if (npc && !event.repeat && talkKeys.includes(event.key.toLowerCase())) talkTo(npc);
  });

  const stopListening = [
    // Phaser lets go of a scene's keys when it pauses, and its clock runs on, so no long frame follows.
    engine.on('pause', () => {
      hideNote();
      hint.setVisible(false);
      scene.sys.pause();
    }),
    engine.on('resume', () => scene.sys.resume()),
  ];
  scene.events.on('postupdate', reportPositions);
  scene.events.once('shutdown', () => {
    scene.events.off('postupdate', reportPositions);
    for (const stop of stopListening) stop();
    for (const npc of people.keys()) npc.remove();
  });
}
