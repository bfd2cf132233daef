// Colours only. What a file means, and what is wrong with it, comes from the core.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';

const tokenTable = {
  note: tags.comment,
  word: tags.keyword,
  who: tags.className,
  title: tags.heading,
  quoted: tags.string,
  value: tags.number,
  story: tags.variableName,
  call: tags.macroName,
  markup: tags.tagName,
  key: tags.propertyName,
  mark: tags.punctuation,
};

/** What a pattern matches is a token, after which the mode is entered, or left with `end`. */
type Rule = [pattern: RegExp, token: keyof typeof tokenTable | null, mode?: string];

const expression: Rule[] = [
  [/^\$[\p{L}\p{N}_]+|^___\?/u, 'story'],
  [/^(?:true|false|nil|null|\d+(?:\.\d+)?)\b/, 'value'],
  [/^(?:and|or|xor|not|is|to|as|eq|neq|gte?|lte?|if)\b/, 'word'],
  [/^[\p{L}_][\p{L}\p{N}_]*(?=\()/u, 'call'],
  [/^[\p{L}\p{N}_]+/u, null],
];
const quoted: Rule = [/^"(?:\\.|[^"\\])*"?/, 'quoted'];
const markupNames = 'b|i|u|s|color|size|wave|shake|speed|pause|action|plural|ordinal|select|nomarkup';
const prose: Rule[] = [
  [/^\\./, null],
  // Brackets that are not markup are prose, and a game's own tag is known by its closing one.
  [new RegExp(`^\\[(?:/[\\w-]*|(?:${markupNames})\\b[^\\]]*|([\\w-]+)[^\\]]*(?=.*\\[/\\1\\]))\\]`), 'markup'],
  [/^\{(?=[^{}]*\})/, 'mark', 'braces'],
];
const slashComment: Rule = [/^\/\/.*/, 'note'];
const hashComment: Rule = [/^#.*/, 'note'];

const modes: Record<string, Rule[]> = {
  braces: [[/^\}/, 'mark', 'end'], [/^\\?"[^"]*"/, 'quoted'], ...expression],
  text: [[/^"/, 'mark', 'end'], ...prose],
  curlyText: [[/^”/, 'mark', 'end'], ...prose],
  yarn: [slashComment, [/^---/, 'mark', 'yarnBody'], [/^[\w-]+:/, 'key', 'yarnHeader'], hashComment],
  yarnHeader: [slashComment, [/^\s*[^\s/]+/, 'title']],
  yarnBody: [
    slashComment,
    [/^===/, 'mark', 'end'],
    [/^(?:->|=>)/, 'word'],
    [
      /^<<\s*(?:set|declare|jump|detour|return|stop|leavable|call|case|(?:else|end)?(?:if|once|enum)|else)\b/,
      'word',
      'command',
    ],
    [/^<<\s*[\w.]*/, 'call', 'command'],
    [/^#\S+/, 'note'],
    ...prose,
  ],
  command: [[/^>>/, 'word', 'end'], quoted, ...expression],
  talk: [
    hashComment,
    [/^"/, 'mark', 'text'],
    [/^“/, 'mark', 'curlyText'],
    [
      /^(?:speakers|says|asks|got|with|scene|elsif|else|unless|while|until|end|action|jump|leavable)\b|^[-!~](?=\s*["“:])/,
      'word',
    ],
    [/^:[\p{L}\p{N}_]+/u, 'value'],
    [/^%w\([^)]*\)?|^\p{Lu}[\p{L}\p{N}_]*/u, 'who'],
    ...expression,
  ],
  json: [
    slashComment,
    [/^\/\*/, 'note', 'comment'],
    [/^"(?:if|set)"\s*:\s*"/, 'key', 'jsonCode'],
    [/^(?:"(?:\\.|[^"\\])*"|-?\d+)(?=\s*:)/, 'key'],
    [/^"/, 'mark', 'text'],
    [/^(?:true|false|null|-?\d[\d.e]*)/, 'value'],
    [/^[{}[\],:]/, 'mark'],
  ],
  jsonCode: [[/^\\".*?\\"/, 'quoted'], [/^"/, 'key', 'end'], ...expression],
  comment: [
    [/^.*?\*\//, 'note', 'end'],
    [/^.+/, 'note'],
  ],
  po: [hashComment, [/^msg\w+(?:\[\d+\])?/, 'word'], [/^"/, 'mark', 'text']],
};
const yarnSpeaker = /^(?!->|=>|\/\/)[^\s:<[#\\][^:<[#\\]{0,40}:(?!\/)/;

function language(root: string, comment: string, multiline: string[]): Extension {
  return StreamLanguage.define<{ stack: string[] }>({
    tokenTable,
    languageData: { commentTokens: { line: comment } },
    startState: () => ({ stack: [] }),
    token(stream, { stack }) {
      // What is left open by mistake colours only its own line.
      while (stream.sol() && stack.length > 0 && !multiline.includes(stack.at(-1) ?? '')) stack.pop();
      const mode = stack.at(-1) ?? root;
      const beginsLine = mode === 'yarnBody' && /^\s*(?:[-=]>\s*)?$/.test(stream.string.slice(0, stream.pos));
      if (beginsLine && stream.match(yarnSpeaker)) return 'who';
      for (const [pattern, token, next] of modes[mode] ?? []) {
        if (!stream.match(pattern)) continue;
        if (next === 'end') stack.pop();
        else if (next) stack.push(next);
        return token;
      }
      if (!stream.match(/^\w+/)) stream.next();
      return null;
    },
  });
}

const languages: Record<string, Extension> = {
  yarn: language('yarn', '//', ['yarnBody']),
  talk: language('talk', '#', []),
  po: language('po', '#', []),
  scene: language('json', '//', ['comment', 'text']),
};
const json = language('json', '//', ['comment']);
const style = HighlightStyle.define(Object.entries(tokenTable).map(([name, tag]) => ({ tag, class: `token-${name}` })));

export const formatOf = (name: string): string => name.slice(name.lastIndexOf('.') + 1).toLowerCase();

export const languageFor = (name: string): Extension => [languages[formatOf(name)] ?? json, syntaxHighlighting(style)];
