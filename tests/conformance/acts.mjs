import { checkAgainst, plain } from './cutscene.mjs';
import { parseOrderedJson } from './ordered-json.mjs';

const boxes = ['top', 'right', 'left'];
const index = (number) => (number >= 0 && number !== null ? String(number) : null);

// The act is read twice, as one that has been played through starts over.
function* read(text) {
  const entries = parseOrderedJson(text).map((entry) => Object.fromEntries(entry));
  for (let round = 0; round < 2; round++) {
    let box = null;
    for (const entry of entries) {
      box = boxes[entry.dialog_position] ?? box;
      const face = index(entry.face);
      const sides = face === null ? {} : { '': box === 'top' ? 'center' : (box ?? 'left') };
      yield { text: plain(entry.text), speaker: null, face, sound: index(entry.sound), box, sides };
      const closes = entry.action === 'close_dialog';
      if (entry.action && !closes && entry.action !== 'next_act') yield { action: [entry.action] };
      if (closes || entry.next_act || entry === entries.at(-1)) yield { end: 'finished' };
      if (entry.next_act) return;
    }
  }
}

export const acts = { folder: 'acts', files: /\.json$/i, check: checkAgainst(read) };
