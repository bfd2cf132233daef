// Each field changes one key by its path, so that whatever a form does not know stays as it was written.

import type { Json } from 'palaver/tools';
import { type ReactNode, useId, useState } from 'react';
import { isGiven, isObject, listOf, textOf } from '../json.js';
import { useDraft } from '../store.js';
import { Slot } from './slot.js';

/** The names to offer, perhaps by what is typed so far. */
export type Offers = string[] | ((typed: string) => string[]);

interface FieldProps {
  label: string;
  slot: Slot;
}

interface TextProps extends FieldProps {
  offers?: Offers;
  placeholder?: string;
  isCode?: boolean;
}

/** Shows a value that no field can hold, and keeps it from being typed over. */
export function AsWritten({ label, slot }: FieldProps) {
  return (
    <div className="field">
      {label}
      <code className="speech-as-written">{JSON.stringify(slot.value)}</code>
      <small className="muted">Change this in the file’s source.</small>
    </div>
  );
}

interface InputProps extends Pick<TextProps, 'offers' | 'placeholder' | 'isCode'> {
  value: string;
  label?: string;
  onType(text: string): void;
  onBlur?(): void;
}

export function Input({ offers, isCode, label, onType, ...rest }: InputProps) {
  const list = useId();
  const names =
    typeof offers === 'function' ? offers(rest.value).filter((name) => name !== rest.value) : (offers ?? []);
  return (
    <>
      <input
        className={isCode ? 'input code' : 'input'}
        aria-label={label}
        list={offers && list}
        autoComplete="off"
        spellCheck={!isCode && !offers}
        onChange={({ target }) => onType(target.value)}
        {...rest}
      />
      <datalist id={list}>
        {[...new Set(names)].slice(0, 100).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

/** `read` gives the value that typed text stands for, or undefined to leave the key out. */
export function TextField({ label, slot, read, ...rest }: TextProps & { read?(text: string): Json | undefined }) {
  const { value, change, finish } = useDraft(textOf(slot.value));
  const meaningOf = read ?? ((text: string) => text || undefined);
  const wouldLose = typeof slot.value === 'object' || textOf(slot.value).includes('\n');
  if (isGiven(slot.value) && wouldLose) return <AsWritten {...{ label, slot }} />;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Input holds the control.
    <label className="field">
      {label}
      <Input {...rest} value={value} onBlur={finish} onType={(text) => change(text, slot.write(meaningOf(text)))} />
    </label>
  );
}

/** For a key that takes `true` and `false` beside text. */
export const textOrBoolean = (text: string): Json | undefined =>
  text === 'true' || text === 'false' ? text === 'true' : text || undefined;

/** The browser keeps half-typed text such as `1.` for as long as it means the same number. */
export function NumberField({ label, slot, placeholder, empty }: TextProps & { empty?: Json }) {
  const { value, change, finish } = useDraft(typeof slot.value === 'number' ? slot.value : '');
  // Or `empty` would replace a minus sign that waits for its digits.
  const [isBlank, setBlank] = useState(false);
  if (isGiven(slot.value) && typeof slot.value !== 'number') return <AsWritten {...{ label, slot }} />;
  return (
    <label className="field">
      {label}
      <input
        className="input"
        type="number"
        step="any"
        value={isBlank ? '' : value}
        placeholder={placeholder}
        onBlur={() => {
          setBlank(false);
          finish();
        }}
        onChange={({ target: { valueAsNumber: number } }) => {
          setBlank(Number.isNaN(number));
          if (Number.isNaN(number)) change('', slot.write(empty));
          else change(number, slot.write(number));
        }}
      />
    </label>
  );
}

/** `usual` is what leaving the key out means. Null always writes it. */
export function CheckField({ label, slot, usual = false }: FieldProps & { usual?: boolean | null }) {
  const { value, change, finish } = useDraft(slot.value ?? usual ?? false);
  if (typeof value !== 'boolean') return <AsWritten {...{ label, slot }} />;
  return (
    <label className="speech-check">
      <input
        type="checkbox"
        checked={value}
        onChange={({ target: { checked } }) => {
          change(checked, slot.write(checked === usual ? undefined : checked));
          finish();
        }}
      />
      {label}
    </label>
  );
}

export type Choice = [value: Json | undefined, label: string];

export const choicesOf = (none: string, names: string[]): Choice[] => [
  [undefined, none],
  ...names.map((name): Choice => [name, name]),
];

export function SelectField({ label, slot, choices }: FieldProps & { choices: Choice[] }) {
  const { value, change, finish } = useDraft(slot.value ?? undefined);
  if (typeof value === 'object') return <AsWritten {...{ label, slot }} />;
  const isCurrent = ([choice]: Choice) => choice === value || (typeof value === 'number' && choice === String(value));
  const all: Choice[] = choices.some(isCurrent) ? choices : [[value, textOf(value)], ...choices];
  return (
    <label className="field">
      {label}
      <select
        className="input"
        value={all.findIndex(isCurrent)}
        onBlur={finish}
        onChange={({ target }) => {
          const [choice] = all[target.selectedIndex] ?? [];
          change(choice ?? undefined, slot.write(choice));
        }}
      >
        {all.map(([choice, name], index) => (
          <option key={JSON.stringify([choice])} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ListProps extends TextProps {
  /** For a key that does not take one item without brackets. */
  isAlwaysList?: boolean;
  renderObject?(item: Slot, label: string): ReactNode;
}

/** One string or a list of them, with a blank field for the next. An item that is left empty is removed. */
export function ListField({ label, slot, isAlwaysList, renderObject, ...rest }: ListProps) {
  const { value, change, finish } = useDraft(slot.value);
  const items = listOf(value);
  const list = new Slot(slot.path, value);

  function type(index: number, text: string) {
    const next = index < items.length ? items.with(index, text) : [...items, text];
    if (Array.isArray(value)) return change(next, list.at(index).write(text));
    const whole = next.length > 1 || isAlwaysList ? next : text || undefined;
    change(whole, slot.write(whole));
  }

  function leave(index: number) {
    if (Array.isArray(value) && value[index] === '') {
      const left = value.toSpliced(index, 1);
      const isGone = left.length === 0 && !isAlwaysList;
      change(isGone ? undefined : left, (isGone ? slot : list.at(index)).write(undefined));
    }
    finish();
  }

  return (
    <fieldset className="field">
      <legend>{label}</legend>
      {[...items, ''].map((item, index) => {
        const name = `${label} ${index + 1}`;
        const itemSlot = Array.isArray(value) ? list.at(index) : list;
        if (typeof item !== 'string' || item.includes('\n')) {
          const shown = isObject(item) && renderObject?.(itemSlot, name);
          return <div key={name}>{shown || <AsWritten label="" slot={itemSlot} />}</div>;
        }
        return (
          <Input
            key={name}
            {...rest}
            placeholder={index === 0 ? rest.placeholder : 'And…'}
            label={name}
            value={item}
            onType={(text) => type(index, text)}
            onBlur={() => leave(index)}
          />
        );
      })}
    </fieldset>
  );
}
