import type { Choice, Span } from 'palaver';
import type { Entry } from './playthrough.js';
import type { Paint, Style } from './terminal.js';

function stylesOf({ bold, italic, underline, strike, wave, shake, color }: Span): Style[] {
  const styles = [
    bold && 'bold',
    (italic || wave || shake) && 'italic',
    underline && 'underline',
    strike && 'strikethrough',
    // A colour that was picked for the box's background may not show on the terminal's.
    color && 'yellow',
  ];
  return styles.filter(Boolean) as Style[];
}

/** A line break in the text stays one, with what follows indented so that it cannot pass for another entry. */
function styled({ text, spans }: Pick<Choice, 'text' | 'spans'>, paint: Paint): string {
  const run = (start: number, end: number, styles: Style[] = []) =>
    text
      .slice(start, end)
      .split(/\r?\n/)
      .map((part) => paint(part, ...styles))
      .join('\n       ');
  const runs = spans.map(
    (span, index) => run(spans[index - 1]?.end ?? 0, span.start) + run(span.start, span.end, stylesOf(span)),
  );
  return runs.join('') + run(spans.at(-1)?.end ?? 0, text.length);
}

function choiceText(choice: Choice, index: number, paint: Paint): string {
  const { enabled, picked, reason, text } = choice;
  if (!enabled) return paint(`  ${index + 1}. ${text} (locked${reason ? `: ${reason}` : ''})`, 'dim');
  return `  ${paint(`${index + 1}.`, 'cyan')} ${styled(choice, paint)}${picked ? paint(' (picked before)', 'dim') : ''}`;
}

const endings: Record<string, string> = {
  stopped: 'walked out',
  error: 'ended by the error',
  'no-choice': 'stopped here, with no more choices given',
  endless: 'stopped here, as the lines go on and on with no choice',
};

/** How an entry reads, on the terminal and in a transcript. */
export function entryText(entry: Entry, paint: Paint): string[] {
  switch (entry.type) {
    case 'start':
      return [paint(`== ${entry.conversation} ==`, 'bold')];
    case 'line': {
      const who = [
        entry.speaker && paint(entry.speaker, 'bold', 'green'),
        entry.face && paint(`(${entry.face})`, 'dim'),
      ];
      const label = who.filter(Boolean).join(' ');
      return [`${label && `${label}: `}${styled(entry, paint)}`];
    }
    case 'choices': {
      const timeOut = entry.timeLimit ? [paint(`  0. (let the ${entry.timeLimit / 1000} s run out)`, 'dim')] : [];
      return [...entry.choices.map((choice, index) => choiceText(choice, index, paint)), ...timeOut];
    }
    case 'choose':
      return [paint(`> ${entry.text ?? '(the time runs out)'}`, 'cyan'), ''];
    case 'action':
      return [paint(`  * ${entry.text}`, 'dim')];
    case 'error': {
      const place = entry.file ? `${entry.file}:${entry.line}:${entry.column}: ` : '';
      return [paint(`${place}error: ${entry.message} [${entry.code}]`, 'red')];
    }
    default:
      return [paint(`-- ${endings[entry.reason] ?? 'the end'} --`, 'dim')];
  }
}
