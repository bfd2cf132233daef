import type { Edit, Json, Path } from 'palaver/tools';
import { fieldsOf } from '../json.js';

/** A place in the file, and what is written there. */
export class Slot {
  constructor(
    readonly path: Path,
    readonly value: Json | undefined,
    /** A holder that goes when its last key does. */
    private readonly holder?: Slot,
    private readonly isOptional = false,
  ) {}

  at(key: string | number, { optional = false } = {}): Slot {
    const { value } = this;
    const inner = Array.isArray(value) ? value[Number(key)] : new Map(Object.entries(fieldsOf(value))).get(String(key));
    return new Slot([...this.path, key], inner, this.isOptional ? this : undefined, optional);
  }

  /** Undefined removes the key. */
  write(value: Json | undefined): Edit[] {
    if (value !== undefined) return [{ do: 'set', path: this.path, value }];
    const siblings = Object.keys(this.holder?.value ?? {}).filter((key) => key !== String(this.path.at(-1)));
    return this.holder && siblings.length === 0 ? this.holder.write(undefined) : [{ do: 'remove', path: this.path }];
  }
}
