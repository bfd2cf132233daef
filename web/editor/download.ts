export function downloadBlob(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // A browser may ask where to save it before it reads it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
