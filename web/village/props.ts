import type * as Phaser from 'phaser';
import { depths } from './ground.js';
import type { GameMap, Rectangle } from './map.js';
import type { WalkGrid } from './walk-grid.js';

/** An entry of `props` in assets/art/props.json. scripts/art/prop.mjs explains the fields. */
interface PropKind {
  frames: number;
  foot: [number, number];
  frameRate?: number;
  solid?: Rectangle[];
  deck?: Rectangle;
  flat?: boolean;
  parts?: { kind: string; x: number; y: number }[];
}

function factsOf(scene: Phaser.Scene, kind: string): PropKind {
  const facts = (scene.textures.get('props').customData as { props: Record<string, PropKind> }).props[kind];
  if (!facts) throw new Error(`There is no prop called "${kind}" in assets/art/props.json.`);
  return facts;
}

/** Stands a prop with its foot at a point. What stands lower on the screen is drawn in front. */
export function addProp(scene: Phaser.Scene, kind: string, x: number, y: number): Phaser.GameObjects.Sprite {
  const { frames, frameRate, foot, flat, parts = [] } = factsOf(scene, kind);
  const sprite = scene.add.sprite(x, y, 'props', `${kind}/0`).setName(kind);
  sprite.setOrigin(foot[0] / sprite.width, foot[1] / sprite.height).setDepth(flat ? depths.flat : y);
  if (frames > 1) {
    if (!scene.anims.exists(kind)) {
      const names = scene.anims.generateFrameNames('props', { prefix: `${kind}/`, end: frames - 1 });
      scene.anims.create({ key: kind, frames: names, frameRate, repeat: -1 });
    }
    // Out of step with its neighbours, in a wave that crosses the map like wind.
    sprite.play({ key: kind, startFrame: Math.abs(Math.floor(x / 15 + y / 23)) % frames });
  }
  for (const part of parts) addProp(scene, part.kind, x + part.x, y + part.y).setDepth(y);
  return sprite;
}

export function addProps(scene: Phaser.Scene, map: GameMap, grid: WalkGrid): void {
  const solids: Rectangle[] = [];
  for (const [kind, places] of Object.entries(map.props)) {
    const { solid = [], deck } = factsOf(scene, kind);
    for (const [x, y] of places) {
      const placed = ([left, top, width, height]: Rectangle): Rectangle => [x + left, y + top, width, height];
      addProp(scene, kind, x, y);
      if (deck) grid.open(placed(deck));
      solids.push(...solid.map(placed));
    }
  }
  // After the decks, so that a bridge never opens its own rails.
  for (const solid of solids) grid.block(solid);
}
