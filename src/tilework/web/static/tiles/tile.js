/**
 * Drawing tiles. A tile is written as its face: `A`, `L·L`, `?` for a blank or `*` for a joker.
 * A blank that stands for a letter is that letter in lower case.
 */

import { classes, plural } from "../ui/text.js";
import { h } from "../vendor/preact.js";

/** @import { ButtonHTMLAttributes } from "preact" */

/**
 * @typedef {object} TileProps
 * @property {string} tile
 * @property {Values} [values]
 * @property {"" | "fresh" | "trial" | "suggested"} [look]
 * @property {number} [id] of a tile in the player's own `Draft`, by which it is dragged
 */

/** @param {string} tile */
export function isPlayedBlank(tile) {
  return tile !== tile.toUpperCase();
}

/** @type {(tile: string, values?: Values) => string} what a screen reader says for a tile */
export function tileLabel(tile, values) {
  if (tile === "?") return "blank";
  if (tile === "*") return "joker";
  if (isPlayedBlank(tile)) return `blank as ${tile.toUpperCase()}`;
  return values?.[tile] === undefined ? tile : `${tile}, ${plural(values[tile], "point")}`;
}

/**
 * Whatever holds a tile sets its size, as `--tile`, and labels it for screen readers.
 * @param {TileProps} props
 */
export function Tile({ tile, values, look, id }) {
  const face = { "?": "", "*": "✱" }[tile] ?? tile.toUpperCase();
  const kind = tile === "*" ? "joker" : (isPlayedBlank(tile) || tile === "?") && "blank";
  return h(
    "span",
    { class: classes("tile", look, kind), "aria-hidden": true, "data-tile": tile, "data-id": id },
    h("span", { class: "tile-face", "data-length": Math.min(face.length, 3) }, face),
    values?.[tile] ? h("span", { class: "tile-value", "data-value": values[tile] }) : null,
  );
}

/** @param {TileProps & {empty?: boolean} & Omit<ButtonHTMLAttributes, "id">} props */
export function TileButton({ tile, values, look, id, empty, ...attributes }) {
  const own = { class: "tile-button", type: "button", "aria-label": tileLabel(tile, values) };
  const drawn = !empty && h(Tile, { key: tile, tile, values, look, id });
  return h("button", { ...own, "data-repeats": true, ...attributes }, drawn);
}

/** @param {Omit<TileProps, "tile"> & {tiles: readonly string[]}} props */
export function TileRow({ tiles, ...shared }) {
  const label = tiles.map((tile) => tileLabel(tile)).join(" ") || "no tiles";
  const row = tiles.map((tile) => h(Tile, { tile, ...shared }));
  return h("span", { class: "tile-row", role: "img", "aria-label": label }, row);
}
