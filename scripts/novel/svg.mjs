/** @typedef {[offset: number, color: string, opacity?: number]} Stop */

/** @type {(width: number, height: number, body: string) => string} */
export const svg = (width, height, body) =>
  `<svg aria-hidden="true" xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">${body}</svg>\n`
    .replace(/(\.\d\d)\d+/g, '$1')
    .replace(/>\s+</g, '><');

/** @type {(outline: string, color: string, opacity?: number) => string} */
export const fill = (outline, color, opacity = 1) =>
  `<path d="${outline}" fill="${color}"${opacity < 1 ? ` opacity="${opacity}"` : ''}/>`;

/** @type {(outline: string, color: string, width?: number, opacity?: number) => string} */
export const line = (outline, color, width = 2.5, opacity = 1) =>
  `<path d="${outline}" fill="none" stroke="${color}" stroke-width="${width}" opacity="${opacity}"/>`;

/** @type {(outline: string, color: string, ink: string) => string} */
export const inked = (outline, color, ink) =>
  `<path d="${outline}" fill="${color}" stroke="${ink}" stroke-width="2.6"/>`;

/** @type {(x: number, y: number, rx: number, ry: number, color: string, opacity?: number) => string} */
export const oval = (x, y, rx, ry, color, opacity = 1) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${color}" opacity="${opacity}"/>`;

/** @type {(x: number, y: number, width: number, height: number, color: string, opacity?: number) => string} */
export const box = (x, y, width, height, color, opacity) =>
  fill(`M${x} ${y}h${width}v${height}h${-width}z`, color, opacity);

/** @type {(transform: string, body: string) => string} */
export const moved = (transform, body) => `<g transform="${transform}">${body}</g>`;

/** @type {(id: string, outline: string, body: string) => string} */
export const within = (id, outline, body) =>
  `<clipPath id="${id}"><path d="${outline}"/></clipPath><g clip-path="url(#${id})">${body}</g>`;

/** @type {(list: Stop[]) => string} */
const stops = (list) =>
  list
    .map(([at, color, opacity = 1]) => `<stop offset="${at}" stop-color="${color}" stop-opacity="${opacity}"/>`)
    .join('');

/** @type {(id: string, ...list: Stop[]) => string} */
export const downward = (id, ...list) => `<linearGradient id="${id}" x2="0" y2="1">${stops(list)}</linearGradient>`;

/** @type {(id: string, color: string) => string} */
export const glow = (id, color) =>
  `<radialGradient id="${id}">${stops([
    [0, color, 0.9],
    [0.3, color, 0.38],
    [0.65, color, 0.1],
    [1, color, 0],
  ])}</radialGradient>`;

/** @type {(count: number, draw: (index: number) => string) => string} */
export const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join('');
