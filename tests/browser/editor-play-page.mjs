import AxeBuilder from '@axe-core/playwright';
import { partsOf } from './box-page.mjs';

export const ferry = `title: Ferry
---
<<declare $gold = 3>>
Ferryman: A [b]new[/b] face!
<<ring bell 2>>
Ferryman: Ten gold to cross. You have {$gold}.
-> Pay. <<if $gold >= 10>>
    <<set $gold -= 10>>
    Ferryman: Mind the step.
-> Row myself. <<if not has_item("anchor")>>
    Ferryman: Suit yourself.
===
`;

export function panesOf(page) {
  const play = page.locator('.play-pane');
  const text = page.locator('.cm-content');
  return {
    ...partsOf(play.locator('palaver-box')),
    play,
    text,
    log: play.getByRole('log'),
    tool: (name) => play.getByRole('button', { name, exact: true }),
    box: (words) => page.locator('.map-source', { hasText: words }),
    /** Puts the caret at the end of a line. */
    async goToLine(number) {
      await text.focus();
      await page.keyboard.press('Control+Home');
      for (let line = 1; line < number; line++) await page.keyboard.press('ArrowDown');
      await page.keyboard.press('End');
    },
    playFromHere: () => page.locator('.script-tools').getByRole('button', { name: 'Play from here' }).click(),
  };
}

export async function violations(page, selector) {
  const { violations } = await new AxeBuilder({ page }).include(selector).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
}
