import { PNG } from 'pngjs';
import { ink } from './palette.mjs';

/** @typedef {number | undefined} Colour Undefined leaves the pixel as it is. */
/** @typedef {Colour | ((x: number, y: number) => Colour)} Paint */

const clear = -1;
/** The one translucent colour. */
export const shadow = -2;

/** @type {(from: number, to: number, share: number) => number} */
function mix(from, to, share) {
  /** @param {number} shift */
  const channel = (shift) => Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** A grid of pixels with no anti-aliasing. Drawing methods return the picture. */
export class Picture {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height).fill(clear);
  }

  /** @type {(x: number, y: number) => number} */
  at(x, y) {
    return x < 0 || x >= this.width ? clear : (this.pixels[y * this.width + x] ?? clear);
  }

  /** @type {(x: number, y: number, colour: Colour) => Picture} */
  dot(x, y, colour) {
    const [column, row] = [Math.round(x), Math.round(y)];
    const inside = column >= 0 && column < this.width && row >= 0 && row < this.height;
    if (inside && colour !== undefined && colour !== clear) this.pixels[row * this.width + column] = colour;
    return this;
  }

  /**
   * A paint function gets positions within the rectangle.
   * @type {(x: number, y: number, width: number, height: number, paint: Paint) => Picture}
   */
  rect(x, y, width, height, paint) {
    for (let j = 0; j < height; j++) {
      for (let i = 0; i < width; i++) this.dot(x + i, y + j, typeof paint === 'function' ? paint(i, j) : paint);
    }
    return this;
  }

  /**
   * A paint function gets positions from -1 to 1.
   * @type {(x: number, y: number, radiusX: number, radiusY: number, paint: Paint) => Picture}
   */
  oval(x, y, radiusX, radiusY, paint) {
    const [left, top] = [Math.floor(x - radiusX), Math.floor(y - radiusY)];
    return this.rect(left, top, radiusX * 2 + 1, radiusY * 2 + 1, (i, j) => {
      const [u, v] = [(left + i + 0.5 - x) / radiusX, (top + j + 0.5 - y) / radiusY];
      if (u * u + v * v > 1) return undefined;
      return typeof paint === 'function' ? paint(u, v) : paint;
    });
  }

  /**
   * A rectangle with a round top.
   * @type {(x: number, y: number, width: number, height: number, paint: Paint) => Picture}
   */
  arch(x, y, width, height, paint) {
    const radius = width / 2;
    return this.rect(x, y, width, height, (i, j) => {
      if (j < radius && Math.hypot(i + 0.5 - radius, j + 0.5 - radius) > radius) return undefined;
      return typeof paint === 'function' ? paint(i, j) : paint;
    });
  }

  /** @type {(x: number, y: number, toX: number, toY: number, colour: Colour) => Picture} */
  line(x, y, toX, toY, colour) {
    const steps = Math.ceil(Math.max(Math.abs(toX - x), Math.abs(toY - y), 1));
    for (let i = 0; i <= steps; i++) this.dot(x + ((toX - x) * i) / steps, y + ((toY - y) * i) / steps, colour);
    return this;
  }

  /**
   * Draws rows of letters, separated by white space. A letter that the legend lacks is see-through.
   * @type {(x: number, y: number, rows: string, legend: Record<string, Colour>) => Picture}
   */
  stamp(x, y, rows, legend) {
    for (const [j, row] of rows.trim().split(/\s+/).entries()) {
      this.rect(x, y + j, row.length, 1, (i) => legend[row.charAt(i)]);
    }
    return this;
  }

  /** @type {(x: number, y: number, picture: Picture) => Picture} */
  paste(x, y, picture) {
    return this.rect(x, y, picture.width, picture.height, (i, j) => picture.at(i, j));
  }

  /**
   * Darkens what is already drawn.
   * @type {(x: number, y: number, width: number, height: number) => Picture}
   */
  shade(x, y, width, height) {
    return this.rect(x, y, width, height, (i, j) => {
      const colour = this.at(x + i, y + j);
      return colour < 0 ? undefined : mix(colour, 0x3a2a5c, 0.32);
    });
  }

  /** @returns {Picture} A copy with a line round it, in a dark shade of the colour that it touches. */
  outlined() {
    return new Picture(this.width, this.height).rect(0, 0, this.width, this.height, (x, y) => {
      if (this.at(x, y) >= 0) return this.at(x, y);
      const touched = [this.at(x, y - 1), this.at(x - 1, y), this.at(x + 1, y), this.at(x, y + 1)].find((c) => c >= 0);
      return touched === undefined ? this.at(x, y) : mix(touched, ink, 0.78);
    });
  }

  /** @returns {Picture} */
  mirrored() {
    const { width, height } = this;
    return new Picture(width, height).rect(0, 0, width, height, (x, y) => this.at(width - 1 - x, y));
  }

  toPng() {
    const png = new PNG({ width: this.width, height: this.height });
    for (const [index, colour] of this.pixels.entries()) {
      const rgba = colour === clear ? 0 : colour === shadow ? 0x1e234a50 : colour * 256 + 255;
      png.data.writeUInt32BE(rgba, index * 4);
    }
    return PNG.sync.write(png);
  }
}
