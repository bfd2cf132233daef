import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { StoryLine } from 'palaver/tools';
import type { ShownFinding } from './findings.js';

/** Code hosts match a result to a file by its path from the folder that the command ran in. */
function uriOf(file: string): string {
  const path = relative('.', file);
  return isAbsolute(path) ? pathToFileURL(path).href : path.split(sep).map(encodeURIComponent).join('/');
}

function locationOf({ file, line, column }: Omit<StoryLine, 'text'>) {
  const region = { startLine: line, startColumn: column };
  return { physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } };
}

/** A message could otherwise hold a link or a placeholder. */
const messageOf = (text: string) => ({ text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') });

/** The findings as a SARIF 2.1.0 log. */
export function sarifOf(findings: ShownFinding[], version: string | undefined) {
  const results = findings.map((finding) => ({
    ruleId: finding.code,
    level: finding.severity,
    message: messageOf([finding.message, ...(finding.command ? [`To get there: ${finding.command}`] : [])].join('\n')),
    locations: [locationOf(finding)],
    relatedLocations: finding.cutOff?.map((line, id) => ({ id, ...locationOf(line), message: messageOf(line.text) })),
  }));
  const rules = [...new Set(findings.map(({ code }) => code))].map((id) => ({ id }));
  const tool = { driver: { name: 'Palaver', version, rules } };
  return { version: '2.1.0', runs: [{ tool, columnKind: 'unicodeCodePoints', results }] };
}
