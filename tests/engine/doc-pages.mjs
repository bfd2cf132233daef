import { readFileSync } from 'node:fs';
import { filesBelow } from '../../scripts/shell.mjs';

const fence = /^ *```(\S*) ?(.*)\n([\s\S]*?)^ *```/gm;

/** A Markdown file's code blocks, relative links, and the anchors that GitHub gives its headings. */
export function readPage(path) {
  const text = readFileSync(path, 'utf8');
  const prose = text.replace(fence, '');
  const blocks = Array.from(text.matchAll(fence), ({ 1: language, 2: label, 3: code, index }) => {
    return { language, label, code, place: `${path}:${text.slice(0, index).split('\n').length}` };
  });
  const targets = prose.replace(/`[^`\n]*`/g, '').matchAll(/(?<=\]\()[^)\s]+|(?<=<img src=")[^"]+/g);
  const links = Array.from(targets, ([target]) => target).filter((target) => !URL.canParse(target));
  const anchors = Array.from(prose.matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return { path, text, blocks, links, anchors };
}

export const pages = ['README.md', 'CHANGELOG.md', ...filesBelow('docs', /\.md$/)].map(readPage);

/** The story files that a block holds, by name. */
export function storyFilesOf({ language, label, code }) {
  if (language === 'html') {
    const inline = code.matchAll(/<script type="text\/palaver" data-name="([^"]+)">([\s\S]*?)<\/script>/g);
    return Object.fromEntries(Array.from(inline, ([, name, text]) => [name, text]));
  }
  const name = label || `speech.${language}`;
  return /\.(json|yarn|talk|scene|po)$/.test(name) ? { [name]: code } : {};
}
