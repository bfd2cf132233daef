import { type ParseError, parse } from 'jsonc-parser';

/** The loader refuses a larger one at once, so it is not worth parsing. */
const largestFile = 64 * 2 ** 20;

const declarations =
  /^(variables|actions|language|host|npcs|talks|ambient|characters|portraits|backgrounds|sounds|music)$/;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const hasAny = (value: unknown, ...keys: string[]): boolean => isObject(value) && keys.some((key) => key in value);

/** Finds the elements of a speech file whose outer keys are misspelt or left out. */
function holdsElement(value: unknown, depth: number): boolean {
  if (!isObject(value) || Array.isArray(value)) return false;
  if (typeof value.npc === 'string' && !hasAny(value, 'x', 'at', 'position')) return true;
  return depth > 0 && Object.values(value).some((inner) => holdsElement(inner, depth - 1));
}

function hasStoryShape(root: unknown): boolean {
  if (Array.isArray(root)) return root.some((entry) => hasAny(entry, 'text', 'dialog_position', 'next_act', 'face'));
  if (!isObject(root)) return false;
  if (hasAny(root, 'elements', 'conversations') || holdsElement(root, 4)) return true;
  if (typeof root.$schema === 'string' && root.$schema.endsWith('speech.schema.json')) return true;
  const keys = Object.keys(root).filter((key) => !/^[$_/]/.test(key));
  const isSceneNode = (key: string) => /^\d+$/.test(key) && hasAny(root[key], 'line', 'choices', 'next', 'character');
  // A map may have `music` and a save has `variables`, but among many keys of their own.
  const declared = keys.filter((key) => declarations.test(key)).length;
  return keys.some(isSceneNode) || (declared > 0 && 2 * declared >= keys.length);
}

/** Whether a JSON file is well formed and has none of a story's shapes. One that is broken may be a broken story. */
export function isPlainlyNotStory(bytes: Uint8Array): boolean {
  if (bytes.length > largestFile) return false;
  const errors: ParseError[] = [];
  try {
    const root: unknown = parse(new TextDecoder().decode(bytes), errors, { allowTrailingComma: true });
    return errors.length === 0 && !hasStoryShape(root);
  } catch (thrown) {
    // Nesting too deep for the parser is for the loader to report.
    if (thrown instanceof RangeError) return false;
    throw thrown;
  }
}
