import type { PalaverBox } from 'palaver/element';

/** Plays a file of assets/sound at the volume set in the box, for what happens outside a conversation's lines. */
export function playEffect({ settings }: PalaverBox, name: string): void {
  if (settings.muted) return;
  const audio = new Audio(`assets/sound/${name}.wav`);
  audio.volume = settings.master * settings.effects;
  // Before the first click or key, the browser refuses.
  audio.play().catch(() => {});
}
