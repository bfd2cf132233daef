import type { CompletionSource } from '@codemirror/autocomplete';
import type { Survey } from 'palaver/tools';

/** What stands before the name that is being typed, and the names that fit there. */
type Slot = [before: RegExp, names: (survey: Survey) => string[]];

const conversations = (survey: Survey) => survey.conversations.map(({ key }) => key);
const characters = (survey: Survey) => survey.characters.map(({ id }) => id);
const faces = (survey: Survey) => survey.characters.flatMap((character) => character.faces);
const words = (list: string) => () => list.split(' ');
const yarnCommands = words('if elseif else endif set declare jump detour return once endonce stop leavable');

const everywhere: Slot[] = [
  [/\$$/, (survey) => survey.variables.map(({ name }) => name)],
  [/\bvisited(?:_count)?\(\\?"$/, conversations],
  [/\[action $/, (survey) => survey.actions],
];
const markup: Slot = [/\S.*\[\/?$/, words('b i u s color size wave shake speed pause action plural ordinal select')];

const slots: Record<string, Slot[]> = {
  yarn: [
    [/<<\s*(?:jump|detour)\s+$/, conversations],
    [/<<\s*$/, (survey) => [...yarnCommands(), ...survey.actions]],
    [/#face:$/, faces],
    [/#voice:$/, (survey) => survey.sounds],
    [/^\s*$/, characters],
    markup,
  ],
  talk: [
    [/\bjump\s+:$/, conversations],
    [/\baction\s+:$/, (survey) => survey.actions],
    [/\b(?:got|with)\s+:$/, faces],
    [/(?:\bscene|~)\s*:$/, (survey) => survey.backgrounds],
    [/^\s*$/, characters],
    markup,
  ],
};
const jsonSlots: Slot[] = [
  [/"(?:character|speaker)"\s*:\s*"$/, characters],
  [/"(?:expression|face)"\s*:\s*"$/, faces],
  [/"background"\s*:\s*"$/, (survey) => survey.backgrounds],
  [/"(?:sound|voice)"\s*:\s*"$/, (survey) => survey.sounds],
  [/"music"\s*:\s*"$/, (survey) => survey.music],
  [/"action"\s*:\s*"$/, (survey) => survey.actions],
  [/"(?:next_act|jump|call)"\s*:\s*"$/, conversations],
  [/"side"\s*:\s*"$/, words('left right center')],
  [/"animation"\s*:\s*"$/, words('enter leave')],
  [/"transition"\s*:\s*"$/, words('fade_in fade_out')],
];

const name = /[\p{L}\p{N}_.-]*$/u;

export function completeNames(format: string, survey: () => Survey): CompletionSource {
  const known = [...everywhere, ...(slots[format] ?? jsonSlots)];
  return (context) => {
    const typed = context.matchBefore(name);
    const before = context.matchBefore(/^.*/)?.text ?? '';
    if (!typed) return null;
    const lead = before.slice(0, before.length - typed.text.length);
    // An empty line is no reason to offer anything.
    if (!context.explicit && !before.trim()) return null;
    const names = known.find(([pattern]) => pattern.test(lead))?.[1](survey());
    const options = [...new Set(names)].filter(Boolean).map((label) => ({ label }));
    // With nothing left to complete, Enter must start a new line.
    const start = typed.text.toLowerCase();
    const goesOn = options.some(({ label }) => label !== typed.text && label.toLowerCase().startsWith(start));
    return goesOn || context.explicit ? { from: typed.from, options } : null;
  };
}
