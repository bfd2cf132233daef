export const storyExtensions = ['.json', '.yarn', '.talk', '.scene', '.po'];

export const storyExtensionOf = (name: string): string | undefined =>
  storyExtensions.find((end) => name.toLowerCase().endsWith(end));

export const isStoryName = (name: string): boolean => storyExtensionOf(name) !== undefined;

/** A Yarn project names a story's files. It is read only where it is asked for by name. */
export const isProjectName = (name: string): boolean => /\.yarnproject$/i.test(name);

/** Whether a path stays below its folder, out of hidden and installed folders, and means the same on every system. */
export const isPlainPath = (path: string): boolean =>
  path.split('/').every((part) => /^[^.\\:\p{Cc}][^\\:\p{Cc}]*$/u.test(part) && part.toLowerCase() !== 'node_modules');

/** The core's limit on a file, for refusing one before it is read into memory. */
export const mostBytes = 64 * 1024 * 1024;
