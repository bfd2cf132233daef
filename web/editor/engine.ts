// What `palaver` means in the editor's bundle.
export { createWorkbench as createEngine, PalaverError } from '../tools/index.js';
