/**
 * A number from 0 up to 1 that is always the same for the same arguments, so that redrawing changes no file.
 * @param {number} x
 * @param {number} y
 */
export function hash(x, y, seed = 0) {
  let bits = Math.imul(x + 131, 0x27d4eb2d) ^ Math.imul(y + 977, 0x165667b1) ^ Math.imul(seed + 7, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/**
 * Blends the values at a square's corners: top left, top right, bottom left, bottom right.
 * @param {number[]} corners
 * @param {number} u
 * @param {number} v
 */
export function blend([a = 0, b = 0, c = 0, d = 0], u, v) {
  return (a + (b - a) * u) * (1 - v) + (c + (d - c) * u) * v;
}

/**
 * Smooth noise from 0 to 1, with features `size` apart, that repeats every `period`.
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {number} period
 */
export function noise(x, y, size, period, seed = 0) {
  const cells = period / size;
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  const corners = [0, 1, 2, 3].map((i) => hash((column + (i & 1)) % cells, (row + (i >> 1)) % cells, seed));
  return blend(corners, x / size - column, y / size - row);
}
