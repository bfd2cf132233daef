/** Returns `below(n)`, which gives whole numbers from 0 to n - 1: the same ones for the same seed. */
export function seededRandom(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    // The low bits of this generator repeat quickly, so scale by the high ones rather than take a remainder.
    return Math.floor((state / 2 ** 32) * limit);
  };
}
