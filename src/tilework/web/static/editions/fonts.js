/** Each machine's character cell, and its characters as outlines in that cell's own pixels. */

import { ROUND } from "./round-font.js";
import { NARROW_DIGITS, SQUARE } from "./square-font.js";

/**
 * @typedef {object} Font
 * @property {number} width of a cell, in its own pixels
 * @property {number} height
 * @property {[number, number]} border in its own pixels, at the side and above
 * @property {number} stretch how much wider than the canvas a television showed it
 * @property {boolean} inverts whether flashing swaps ink and paper, or hides the character
 * @property {(text: string) => Path2D | undefined} glyph
 */

/** Teletext's block graphics are two blocks across and three down. */
const MOSAICS =
  "▛ ## #. #.\n▀ ##\n▜ ## .# .#\n▌ #. #. #.\n▐ .# .# .#\n▙ #. #. ##\n▄ .. .. ##\n▟ .# .# ##";
const MOSAIC_ROWS = [
  [0, 6],
  [6, 8],
  [14, 6],
];

/** @type {Record<string, () => Font>} */
export const FONTS = { teletext, spectrum };

/** @returns {Font} */
function teletext() {
  const glyphs = new Map([["_", box(0, 18, 12, 2)]]);
  for (const [character, rows] of bitmaps(ROUND)) glyphs.set(character, smoothed(rows));
  for (const [character, rows] of bitmaps(MOSAICS)) {
    const path = new Path2D();
    for (const [x, y] of dots(rows)) path.rect(6 * x, MOSAIC_ROWS[y][0], 6, MOSAIC_ROWS[y][1]);
    glyphs.set(character, path);
  }
  const glyph = (/** @type {string} */ text) => glyphs.get(text);
  return { width: 12, height: 20, border: [12, 12], stretch: 1.2, inverts: false, glyph };
}

/** @returns {Font} */
function spectrum() {
  const glyphs = new Map([
    ["_", box(0, 7, 8, 1)],
    ["█", box(0, 0, 8, 8)],
  ]);
  for (const [character, rows] of bitmaps(SQUARE)) glyphs.set(character, outline(rows, 1));
  const digits = bitmaps(NARROW_DIGITS);
  for (const [tens, left] of digits) {
    for (const [units, right] of digits) {
      const rows = left.map((row, y) => `${row}.${right[y]}`);
      glyphs.set(tens + units, outline(rows, 0));
    }
  }
  const glyph = (/** @type {string} */ text) => glyphs.get(text);
  return { width: 8, height: 8, border: [16, 16], stretch: 1, inverts: true, glyph };
}

/**
 * @param {string} font
 * @returns {[string, string[]][]}
 */
function bitmaps(font) {
  const lines = font.trim().split("\n");
  return lines.map((line) => [line[0], line.slice(2).split(" ")]);
}

/** @param {string[]} rows */
function dots(rows) {
  return rows.flatMap((row, y) => [...row].flatMap((dot, x) => (dot === "#" ? [[x, y]] : [])));
}

/** @param {[number, number, number, number]} edges left, top, width and height */
export function box(...edges) {
  const path = new Path2D();
  path.rect(...edges);
  return path;
}

/**
 * @param {string[]} rows
 * @param {number} left
 */
function outline(rows, left) {
  const path = new Path2D();
  for (const [x, y] of dots(rows)) path.rect(left + x, 1 + y, 1, 1);
  return path;
}

/**
 * Each dot doubled, with half dots filling in each diagonal step, as teletext chips did.
 * @param {string[]} rows
 */
function smoothed(rows) {
  const path = new Path2D();
  const isSet = (/** @type {number} */ x, /** @type {number} */ y) => rows[y]?.[x] === "#";
  for (const [x, y] of dots(rows)) {
    const [left, top] = [1 + 2 * x, 2 + 2 * y];
    path.rect(left, top, 2, 2);
    for (const side of [-1, 1]) {
      if (isSet(x + side, y + 1) && !isSet(x + side, y) && !isSet(x, y + 1)) {
        path.rect(left + side, top + 1, 2, 2);
      }
    }
  }
  return path;
}
