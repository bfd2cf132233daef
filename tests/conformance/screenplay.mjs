// Reads a screenplay without the engine, by rewriting each statement as a line of a JavaScript generator.
import { checkAgainst, plain } from './cutscene.mjs';

const string = String.raw`"(?:[^"\\]|\\.)*"`;
const outsideStrings = (pattern) => new RegExp(`(${string})|${pattern}`, 'g');
const words = { and: '&&', or: '||', not: '!', nil: 'false', '___?': 'answer' };

const expression = (source) =>
  source.replace(
    outsideStrings(String.raw`\$(\w+)|:(\w+)|\b(?:and|or|not|nil)\b|___\?`),
    (word, text, variable, symbol) => text ?? (variable ? `$.${variable}` : symbol ? `"${symbol}"` : words[word]),
  );
const text = (source) => `plain(${source.replace(/\{([^}]+)\}/g, (_, inner) => `" + (${expression(inner)}) + "`)})`;
const holds = (keyword, source) => `((${expression(source)}) ${keyword.startsWith('un') ? '===' : '!=='} false)`;
const say = (line) => `yield { text: ${text(line)}, speaker, face: faces[speaker] ?? null, background };`;

function ask(line, given = '"Yes" => true, "No" => false') {
  const pairs = [...given.matchAll(new RegExp(String.raw`(${string})\s*=>\s*(${string}|[^,}]+)`, 'g'))];
  const choices = pairs.map(([, label]) => text(label));
  const state = `JSON.stringify([AT, $, answer])`;
  return `${say(line)} answer = [${pairs.map((pair) => expression(pair[2]))}][yield { choices: [${choices}], state: ${state} }];`;
}

const rules = [
  [/^speakers .*/, () => ''],
  [/^(?:scene|~) *:(\S+)/, (name) => `background = "${name}";`],
  [/^(?:says|-) *(.*)/, say],
  [new RegExp(`^(?:asks|!) *(${string})(?:,(.*))?`), ask],
  [/^(got|with) +:(\S+)/, (verb, face) => `faces[speaker] = "${face}"; passing = ${verb === 'with'};`],
  [/^(if|unless) (.*)/, (keyword, source) => `if ${holds(keyword, source)} {`],
  [/^(elsif) (.*)/, (keyword, source) => `} else if ${holds(keyword, source)} {`],
  [/^(while|until) (.*)/, (keyword, source) => `while ${holds(keyword, source)} {`],
  [/^else$/, () => '} else {'],
  [/^end$/, () => '}'],
  [/^action (.*)/, (source) => `yield { action: [${expression(source)}] };`],
  [/^(\$.*)/, (source) => `${expression(source)};`],
  [
    /^(\S+)$/,
    (name) => `if (passing && speaker !== "${name}") { delete faces[speaker]; passing = false; } speaker = "${name}";`,
  ],
];

function translate(statement, position) {
  const rule = rules.find(([pattern]) => pattern.test(statement));
  if (!rule) throw new Error(`This check cannot read: ${statement}`);
  return rule[1](...statement.match(rule[0]).slice(1)).replace('[AT,', `[${position},`);
}

function read(source) {
  const statements = source
    .replace(outsideStrings('#.*|;'), (_, kept) => kept ?? '\n')
    .split('\n')
    .map((statement) => statement.trim())
    .filter(Boolean);
  const Generator = function* () {}.constructor;
  const variables = new Proxy({}, { get: (values, name) => values[name] ?? 0 });
  const body = `let speaker = null, background = null, passing = false, answer; const faces = {};
    ${statements.map(translate).join('\n')}
    yield { end: 'finished' };`;
  return new Generator('plain', '$', body)(plain, variables);
}

export const screenplay = { folder: 'screenplay', files: /\.talk$/i, check: checkAgainst(read) };
