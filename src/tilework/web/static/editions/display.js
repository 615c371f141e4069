/** Paints an edition's screen on a canvas. It knows colours and characters, and no game. */

import { box } from "./fonts.js";

/**
 * @typedef {FrameMessage["rows"][0][0]} Cell text, ink, paper and marks; or null for a blank.
 *   The marks are `f` for flashing, `r` for ruled, and `t` or `b` for half of a tall character.
 */

const BLACK = 0;
const WHITE = 7;

export class Display {
  /** @type {Cell[][]} */
  #cells = [];
  /** @type {SceneryJson | undefined} */
  #scenery;
  /** @type {boolean | null} */
  #flashOn = null;
  #font;
  #context;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./fonts.js").Font} font
   */
  constructor(canvas, font) {
    this.canvas = canvas;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#font = font;
    new ResizeObserver(() => this.#fit()).observe(this.canvas);
  }

  /**
   * @param {SceneryJson} scenery
   * @param {Record<string, Cell[]>} rows those that have changed
   */
  show(scenery, rows) {
    const before = this.#scenery;
    this.#scenery = scenery;
    for (const [y, cells] of Object.entries(rows)) this.#cells[Number(y)] = cells;
    if (!before) {
      const [across, down] = this.#size(scenery);
      this.canvas.style.setProperty("--shape", String((this.#font.stretch * across) / down));
      return this.#fit();
    }
    const backdrop = (/** @type {SceneryJson} */ each) => JSON.stringify({ ...each, cursor: null });
    if (backdrop(before) !== backdrop(scenery)) return this.#paintAll(scenery);
    this.#paint((y) => y in rows || [before.cursor?.[0], scenery.cursor?.[0]].includes(y));
  }

  /** @param {boolean | null} on which half of a flash this is; null stops the flashing */
  flash(on) {
    if (on === this.#flashOn) return;
    this.#flashOn = on;
    const flashes = (/** @type {Cell} */ cell) => cell?.[3].includes("f");
    this.#paint((y) => y === this.#scenery?.cursor?.[0] || this.#cells[y].some(flashes));
  }

  /** @param {SceneryJson} scenery */
  #size({ columns }) {
    const { width, height, border } = this.#font;
    return [columns * width + 2 * border[0], this.#cells.length * height + 2 * border[1]];
  }

  /** Draw at the next whole scale up and let the browser shrink it, so that strokes stay even. */
  #fit() {
    if (!this.#scenery) return;
    const { canvas } = this;
    const [across, down] = this.#size(this.#scenery);
    const x = Math.ceil((canvas.clientWidth * devicePixelRatio) / across) || 1;
    const y = Math.ceil((canvas.clientHeight * devicePixelRatio) / down) || 1;
    [canvas.width, canvas.height] = [x * across, y * down];
    this.#context.scale(x, y);
    this.#context.translate(...this.#font.border);
    this.#context.font = `${this.#font.height}px monospace`;
    this.#paintAll(this.#scenery);
  }

  /** @param {SceneryJson} scenery */
  #paintAll(scenery) {
    const [side, top] = this.#font.border;
    this.#fill(scenery.border, box(-side, -top, this.canvas.width, this.canvas.height));
    this.#paint(() => true);
  }

  /** @param {(y: number) => boolean} isStale */
  #paint(isStale) {
    const scenery = this.#scenery;
    if (!scenery) return;
    const { width, height } = this.#font;
    for (const [y, row] of this.#cells.entries()) {
      // The board's top line lies in the row above it.
      if (!isStale(y) && !(y + 1 < this.#cells.length && isStale(y + 1))) continue;
      this.#context.save();
      this.#context.translate(0, y * height);
      this.#context.clip(box(0, 0, row.length * width, height));
      this.#fill(scenery.paper, box(0, 0, row.length * width, height));
      this.#paintPicture(scenery, y);
      const cells = [...row];
      if (scenery.cursor?.[0] === y) cells[scenery.cursor[1]] = ["_", WHITE, scenery.paper, "f"];
      // From the right, so that a wide character is not covered by the cell it runs into.
      for (let x = row.length - 1; x >= 0; x--) {
        this.#paintCell(cells[x], x, cells[x + 1]?.[0] === "");
      }
      this.#paintRules(scenery, y);
      this.#context.restore();
    }
  }

  /**
   * @param {Cell} cell
   * @param {number} x
   * @param {boolean} isWide
   */
  #paintCell(cell, x, isWide) {
    if (!cell) return;
    const { width, height, inverts, glyph } = this.#font;
    const [text, ink, paper, marks] = cell;
    const flashes = marks.includes("f");
    // Held still, a flashing character stays inverted, and the solid marker stays solid.
    const swapped = flashes && inverts && (this.#flashOn !== false) !== (text === "█");
    this.#fill(swapped ? ink : paper, box(x * width, 0, width, height));
    if (!text.trim() || (flashes && !inverts && this.#flashOn === false)) return;
    const context = this.#context;
    context.save();
    context.translate(x * width, marks.includes("b") ? -height : 0);
    if (/[tb]/.test(marks)) context.scale(1, 2);
    const path = glyph(text);
    this.#fill(swapped ? paper : ink, path ?? new Path2D());
    if (!path) context.fillText(text, 1, height * 0.85, width * (isWide ? 2 : 1) - 1);
    context.restore();
  }

  /**
   * @param {SceneryJson} scenery
   * @param {number} y
   */
  #paintPicture({ picture }, y) {
    if (!picture) return;
    const { width, height } = this.#font;
    const path = new Path2D();
    for (const [line, digits] of picture.rows.slice(y * height, (y + 1) * height).entries()) {
      const bits = BigInt(`0x${digits}`)
        .toString(2)
        .padStart(this.#cells[y].length * width, "0");
      for (const run of bits.matchAll(/1+/g)) path.rect(run.index, line, run[0].length, 1);
    }
    this.#fill(picture.ink, path);
  }

  /**
   * A bare square has a line at its left and its foot; tiles and coloured squares cover theirs.
   * @param {SceneryJson} scenery
   * @param {number} y
   */
  #paintRules({ paper }, y) {
    const { width, height } = this.#font;
    const isRuled = (/** @type {Cell | undefined} */ cell) => Boolean(cell?.[3].includes("r"));
    const path = new Path2D();
    for (const [x, cell] of this.#cells[y].entries()) {
      const isBare = isRuled(cell) && cell?.[2] === paper;
      const [left, below] = [this.#cells[y][x - 1], this.#cells[y + 1]?.[x]];
      if (isBare || isRuled(cell) !== isRuled(left)) path.rect(x * width, 0, 1, height);
      if (isBare || isRuled(cell) !== isRuled(below)) path.rect(x * width, height - 1, width, 1);
    }
    this.#fill(BLACK, path);
  }

  /**
   * @param {number} colour
   * @param {Path2D} path
   */
  #fill(colour, path) {
    this.#context.fillStyle = this.#scenery?.palette[colour] ?? "";
    this.#context.fill(path);
  }
}
