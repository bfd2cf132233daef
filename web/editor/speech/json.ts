import type { Fields, Json } from 'palaver/tools';

/** A key whose value is null counts as left out. */
export const isGiven = (value: Json | undefined): value is Exclude<Json, null> => value !== undefined && value !== null;

export const isObject = (value: Json | undefined): value is Fields =>
  isGiven(value) && typeof value === 'object' && !Array.isArray(value);

export const fieldsOf = (value: Json | undefined): Fields => (isObject(value) ? value : {});

export const listOf = (value: Json | undefined): Json[] =>
  Array.isArray(value) ? value : isGiven(value) ? [value] : [];

export const textOf = (value: Json | undefined): string =>
  !isGiven(value) ? '' : typeof value === 'object' ? JSON.stringify(value) : String(value);

export const hasAny = (value: Json | undefined, ...keys: string[]): boolean =>
  keys.some((key) => isGiven(fieldsOf(value)[key]));
