import { type Finding, PalaverError, type Workbench } from 'palaver/tools';
import { UsageError } from './errors.js';
import type { readReleased } from './released-story.js';
import type { Story } from './story-files.js';

export interface PatchFindings {
  findings: Finding[];
  /** The released files, under the names that the findings give them. */
  files: Story['files'];
}

/** What saves from a released story would lose in one that loads. */
export function checkPatch(
  workbench: Workbench,
  story: Story,
  { files, label }: ReturnType<typeof readReleased>,
): PatchFindings {
  try {
    const { findings, inRelease } = workbench.checkPatch(story.files, files);
    return {
      findings: [...findings, ...inRelease.map((finding) => ({ ...finding, file: label + finding.file }))],
      files: Object.fromEntries(Object.entries(files).map(([name, bytes]) => [label + name, bytes])),
    };
  } catch (thrown) {
    const error = thrown instanceof PalaverError && thrown.diagnostics.find(({ severity }) => severity === 'error');
    if (!error) throw thrown;
    throw new UsageError(
      `The released story does not load. ${label}${error.file}:${error.line}:${error.column}: ${error.message}`,
    );
  }
}
