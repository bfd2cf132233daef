/** Puts `insert` in place of a stretch of a file's text, as saved. */
export interface Splice {
  from: number;
  to: number;
  insert: string;
}

/** In one pass, for a replace-all: the splices are in order, and each counts from the text as it was before them all. */
export function spliced(text: string, splices: Splice[]): string {
  let [result, done] = ['', 0];
  for (const { from, to, insert } of splices) {
    result += text.slice(done, from) + insert;
    done = to;
  }
  return result + text.slice(done);
}
