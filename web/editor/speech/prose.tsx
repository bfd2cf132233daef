import type { Json, Path } from 'palaver/tools';
import { isGiven, textOf } from './json.js';
import { useDraft } from './store.js';

/** Only a tint: the engine decides what is markup. */
const tagLike = /(\[\/?[a-z][^\]]*\]|\[\/\]|\{[^{}]+\})/;

interface Props {
  path: Path;
  written: Json | undefined;
  label: string;
  placeholder: string;
  tabIndex: number;
}

/** A line or a response, typed in place. A tinted copy behind the field shows the text and gives the field its height. */
export function Prose({ path, written, label, placeholder, tabIndex }: Props) {
  const { value, change, finish } = useDraft(textOf(written));
  return (
    <div className="speech-prose nodrag">
      <div aria-hidden="true">
        {value.split(tagLike).map((piece, index) =>
          // biome-ignore lint/suspicious/noArrayIndexKey: The pieces have no identity but their order.
          index % 2 ? <span key={index}>{piece}</span> : piece,
        )}
        {'\u200b'}
      </div>
      <textarea
        rows={1}
        dir="auto"
        aria-label={label}
        {...{ value, placeholder, tabIndex }}
        readOnly={isGiven(written) && typeof written === 'object'}
        onChange={({ target }) => change(target.value, [{ do: 'set', path, value: target.value }])}
        onBlur={finish}
      />
    </div>
  );
}
