const string = String.raw`"(?:[^"\\]|\\.)*"`;
const comments = new RegExp(String.raw`(${string})|//.*|/\*[^]*?\*/`, 'g');
const trailingCommas = new RegExp(String.raw`(${string})|,(?=\s*[}\]])`, 'g');
const stringsAndKeys = new RegExp(String.raw`(${string})(\s*:)?`, 'g');

/** Reads JSON as people save it, without the engine. Objects become Maps, which keep number-like keys in file order. */
export function parseOrderedJson(text) {
  const strict = text.trim().replace(comments, '$1').replace(trailingCommas, '$1');
  const marked = strict.replace(stringsAndKeys, (whole, _string, colon) => (colon ? `"_${whole.slice(1)}` : whole));
  return JSON.parse(marked, (_key, value) =>
    value?.constructor === Object ? new Map(Object.entries(value).map(([key, item]) => [key.slice(1), item])) : value,
  );
}
