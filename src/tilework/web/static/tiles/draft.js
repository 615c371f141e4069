/** A player's own arrangement: the order of the rack, tiles tried on the board, and the cursor. */

/**
 * @typedef {object} DraftTile
 * @property {number} id
 * @property {string} face `?` for a blank
 * @property {number | null} square where it is being tried
 * @property {string} letter what a blank on the board stands for, if that has been chosen
 * @property {number} [order] higher for a tile laid later
 * @property {boolean} [shifted] whether it was typed with Shift
 * @typedef {{square: number, across: boolean}} Cursor
 */

export class Draft {
  /** @type {DraftTile[]} */
  tiles;
  /** @type {readonly string[]} the tile already played on each square, or "" */
  cells = [];
  /** @type {Cursor | null} */
  cursor = null;
  #nextId;

  /**
   * @param {number} size squares along a side
   * @param {DraftTile[]} [saved] the tiles as they were on an earlier visit
   */
  constructor(size, saved = []) {
    this.size = size;
    this.tiles = saved;
    this.#nextId = Math.max(0, ...saved.map((tile) => tile.id)) + 1;
  }

  /** In reading order. */
  get laid() {
    const laid = this.tiles.filter((tile) => tile.square !== null);
    return laid.sort((a, b) => Number(a.square) - Number(b.square));
  }

  get inOrderLaid() {
    return this.laid.sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  }

  get faces() {
    return this.tiles.map((tile) => tile.face);
  }

  get onRack() {
    return this.tiles.filter((tile) => tile.square === null);
  }

  /**
   * Catch up with the game. Tiles stay as arranged, but one whose square was taken is recalled.
   * @param {readonly string[]} rack
   * @param {readonly string[]} cells
   */
  follow(rack, cells) {
    const at = this.cursor?.square ?? -1;
    if (cells[at] && !this.cells[at]) this.cursor = null;
    this.cells = cells;
    const unclaimed = [...rack];
    const covered = (/** @type {DraftTile} */ tile) => tile.square !== null && !!cells[tile.square];
    // Of two Es, the one just played is the one to lose.
    const claimants = [...this.tiles].sort((a, b) => Number(covered(a)) - Number(covered(b)));
    const kept = claimants.filter((tile) => {
      const index = unclaimed.indexOf(tile.face);
      return index >= 0 && unclaimed.splice(index, 1);
    });
    for (const tile of kept.filter(covered)) this.recall(tile);
    const drawn = unclaimed.map((face) => ({ id: this.#nextId++, face, square: null, letter: "" }));
    this.tiles = [...this.tiles.filter((tile) => kept.includes(tile)), ...drawn];
  }

  /** @param {number} square */
  at(square) {
    return this.tiles.find((tile) => tile.square === square);
  }

  /**
   * The words already on the board that pass through a square, across and down.
   * @param {number} square
   */
  wordsThrough(square) {
    const words = [true, false].map((across) => {
      const run = (/** @type {1 | -1} */ direction) => this.runFrom({ square, across }, direction);
      return [...run(-1).reverse(), this.cells[square], ...run(1)];
    });
    return words.filter((word) => word.length > 1).map((word) => word.join("").toUpperCase());
  }

  /**
   * The unbroken run of played letters beyond a square, nearest first.
   * @type {(start: Cursor, direction: 1 | -1) => string[]}
   */
  runFrom(start, direction) {
    const [, ...beyond] = this.line(start, direction);
    const tiles = beyond.map((square) => this.cells[square].toUpperCase());
    return tiles.slice(0, [...tiles, ""].indexOf(""));
  }

  /**
   * Lay a tile. One already being tried there changes places with it.
   * @param {DraftTile} tile
   * @param {number} square
   */
  lay(tile, square) {
    const other = this.at(square);
    if (other && tile.square === null) this.recall(other);
    else if (other) other.square = tile.square;
    tile.order = (this.inOrderLaid.at(-1)?.order ?? 0) + 1;
    tile.square = square;
  }

  /**
   * Lay a tile at the cursor, which moves on to the next free square.
   * @param {DraftTile} tile
   */
  layAtCursor(tile) {
    const square = this.nextFree();
    if (square === null || !this.cursor) return false;
    this.lay(tile, square);
    this.cursor.square = this.nextFree() ?? square;
    return true;
  }

  /** The first free square at or beyond the cursor. */
  nextFree() {
    return (
      this.line(this.cursor, 1).find((square) => !this.cells[square] && !this.at(square)) ?? null
    );
  }

  /** @param {DraftTile} tile */
  recall(tile) {
    tile.square = null;
    tile.letter = "";
    tile.shifted = false;
  }

  recallAll() {
    for (const tile of this.tiles) this.recall(tile);
    this.cursor = null;
  }

  /**
   * @param {DraftTile} tile
   * @param {number} slot
   */
  reorder(tile, slot) {
    this.tiles.splice(this.tiles.indexOf(tile), 1);
    this.tiles.splice(Math.max(0, slot), 0, tile);
  }

  shuffle() {
    const keyed = this.tiles.map((tile) => ({ tile, key: Math.random() }));
    this.tiles = keyed.sort((a, b) => a.key - b.key).map(({ tile }) => tile);
  }

  /**
   * The squares from one to the edge, forwards or backwards.
   * @param {Cursor | null} start
   * @param {1 | -1} direction
   */
  line(start, direction) {
    if (!start) return [];
    const { square, across } = start;
    const along = across ? square % this.size : Math.floor(square / this.size);
    const length = direction > 0 ? this.size - along : along + 1;
    return Array.from({ length }, (_, n) => square + n * direction * (across ? 1 : this.size));
  }
}

/** @param {DraftTile} tile as the rules write it, with a blank's letter in lower case */
export function tileText(tile) {
  return tile.letter ? tile.letter.toLowerCase() : tile.face;
}
