import { isGiven } from '../json.js';
import { useStory } from '../story.js';
import { type Choice, choicesOf, ListField, SelectField, TextField, textOrBoolean } from './fields.js';
import { Fold, IfObject, variableOffers } from './parts.js';
import type { Slot } from './slot.js';

const orOff = (names: string[], off: string): Choice[] => [...choicesOf('No change', names), [false, off]];

function StageStep({ slot }: { slot: Slot }) {
  const { survey } = useStory();
  const cast = survey.characters.map(({ id }) => id);
  const same = 'No change';
  const selects: [key: string, label: string, choices: Choice[]][] = [
    ['background', 'Background', orOff(survey.backgrounds, 'The game')],
    ['fade', 'Fade', choicesOf('None', ['in', 'out'])],
    ['enter', 'Enters', choicesOf('Nobody', cast)],
    ['leave', 'Leaves', [...choicesOf('Nobody', cast), [true, 'Everyone']]],
    ['music', 'Music', orOff(survey.music, 'Silence')],
    [
      'pauseMusic',
      'Pause music',
      [
        [undefined, same],
        [true, 'Pause'],
        [false, 'Resume'],
      ],
    ],
    ['box', 'Box', choicesOf(same, ['top', 'bottom', 'left', 'right'])],
  ];
  return (
    <IfObject slot={slot} label="Stage">
      <div className="speech-pair">
        {selects.map(([key, label, choices]) => (
          <SelectField key={key} slot={slot.at(key)} {...{ label, choices }} />
        ))}
        <TextField label="Sound" slot={slot.at('sound')} offers={survey.sounds} read={textOrBoolean} />
      </div>
    </IfObject>
  );
}

export function Stage({ part }: { part: Slot }) {
  const stage = part.at('stage', { optional: true });
  const steps = Array.isArray(stage.value) ? stage.value.map((_, index) => stage.at(index)) : [stage];
  return (
    <Fold title="Stage and sound" isUsed={isGiven(stage.value)}>
      {steps.map((slot) => (
        <StageStep key={slot.path.at(-1)} slot={slot} />
      ))}
    </Fold>
  );
}

export function Effects({ part }: { part: Slot }) {
  const { survey } = useStory();
  const offers = variableOffers(survey);
  const longAction = (action: Slot, label: string) => (
    <div className="speech-pair speech-inset">
      <TextField label={label} slot={action.at('name')} offers={survey.actions} isCode read={String} />
      <TextField label="Result into" slot={action.at('result')} offers={offers} isCode />
    </div>
  );
  return (
    <>
      <ListField label="Set" slot={part.at('set')} offers={offers} isCode placeholder="Such as $gold += 5" />
      <ListField
        label="Action"
        slot={part.at('action')}
        offers={survey.actions}
        isCode
        placeholder="A name, then any arguments"
        renderObject={longAction}
      />
    </>
  );
}
