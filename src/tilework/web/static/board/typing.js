/**
 * Which tile a key means. Any keyboard can type any tile set: A gives Ą when that is the only A
 * held, É gives E where the set has no É, and L . L joins up into L·L.
 * The terminal's version is `session.DraftPlay`; both pass tests/cases/typing.json.
 */

/** @import { Cursor, Draft } from "../tiles/draft.js" */

const ACCENT_KEY = "'";

/** @param {string} letter */
export function unaccented(letter) {
  return letter.normalize("NFD").replace(/\p{M}/gu, "").replace("Ł", "L").replace("Ø", "O");
}

export class Typist {
  /** The keys of the latest tile, which more keys may turn into another tile. */
  spelling = "";
  #shifted = false;
  /** @type {string[]} the board's letters that the cursor has just jumped over */
  #skipped = [];
  /** Whether the player is taken to type the board's letters too, not skip them. */
  #typesThrough = true;
  /** Puts the draft back as it was before the latest tile. */
  #undo = () => {};
  /** @type {number | null} where typing began, if no tiles were down then */
  #start = null;
  /** @type {{rewind: () => void, keys: [string, boolean][], result: string} | null} unbroken typing */
  #run = null;

  /** @param {readonly string[]} letters every face but the blank, in the alphabet's order */
  constructor(letters) {
    this.letters = letters;
  }

  /** Call when the cursor or a tile has been moved by anything but typing. */
  reset() {
    this.spelling = "";
    this.#skipped = [];
    this.#start = this.#run = null;
  }

  /**
   * Lay the tile that this key means at the cursor. False if it meant nothing that is held.
   * @type {(draft: Draft, key: string, shifted: boolean) => boolean}
   */
  type(draft, key, shifted) {
    const { cursor } = draft;
    if (!cursor) return false;
    if (!draft.laid.length && this.#start === null) {
      this.#start = cursor.square;
      this.#typesThrough = true;
    }
    if (this.#run?.result !== fingerprint(draft)) {
      this.#run = { rewind: this.#checkpoint(draft, cursor), keys: [], result: "" };
    }
    const isHeld = this.#type(draft, cursor, key, shifted);
    this.#run.keys.push([key, shifted]);
    this.#run.result = fingerprint(draft);
    return isHeld;
  }

  /**
   * Read the latest keys the other way: next to an O on the board, `lot` is LOT or LOOT.
   * Calling it again changes back.
   * @param {Draft} draft
   */
  switchReading(draft) {
    const [run, { cursor }] = [this.#run, draft];
    if (!cursor || run?.result !== fingerprint(draft)) return;
    run.rewind();
    this.spelling = "";
    this.#typesThrough = !this.#typesThrough;
    for (const [key, shifted] of run.keys) this.#type(draft, cursor, key, shifted);
    run.result = fingerprint(draft);
  }

  /** @param {Draft} draft swap across and down; after one tile, the word carries on from it */
  turn(draft) {
    const { cursor, laid } = draft;
    if (!cursor) return;
    cursor.across = !cursor.across;
    if (laid.length === 1 && this.#start !== null) {
      cursor.square = Number(laid[0].square);
      cursor.square = draft.nextFree() ?? cursor.square;
    }
    this.reset();
  }

  /** @param {Draft} draft take back the tile laid last, and bring any cursor to its gap */
  backspace(draft) {
    const last = draft.inOrderLaid.at(-1);
    this.reset();
    if (!last) return;
    if (draft.cursor) draft.cursor.square = Number(last.square);
    draft.recall(last);
  }

  /** @param {Draft} draft take back every tile, and bring any cursor to where the word began */
  startAgain(draft) {
    const { cursor } = draft;
    if (cursor) cursor.square = this.#start ?? draft.inOrderLaid[0]?.square ?? cursor.square;
    for (const tile of draft.laid) draft.recall(tile);
    this.reset();
  }

  /** @type {(draft: Draft, cursor: Cursor, key: string, shifted: boolean) => boolean} */
  #type(draft, cursor, key, shifted) {
    const typed = key.toUpperCase().replace(/[.-]/, "·");
    const extended = typed === ACCENT_KEY ? this.#nextAccent() : this.spelling + typed;
    if (this.spelling && this.#facesStarting(extended).length) {
      this.spelling = extended;
      if (!this.letters.includes(extended)) return true;
      const redo = this.#checkpoint(draft, cursor);
      this.#undo();
      if (this.#spell(draft, cursor)) return true;
      if (!this.#isDigraph(extended)) return false;
      redo(); // lay the two letters: they may be apart, and if not, the rules will explain
    }
    if (!/\p{L}/u.test(typed)) return true;
    this.spelling = this.#facesStarting(typed).length ? typed : unaccented(typed);
    this.#shifted = shifted;
    this.#undo = this.#checkpoint(draft, cursor);
    return this.#spell(draft, cursor);
  }

  /** @type {(draft: Draft, cursor: Cursor) => () => void} the result puts things back as now */
  #checkpoint(draft, cursor) {
    const copies = new Map(draft.tiles.map((tile) => [tile, { shifted: false, ...tile }]));
    const [square, skipped] = [cursor.square, this.#skipped];
    return () => {
      for (const [tile, copy] of copies) Object.assign(tile, copy);
      [cursor.square, this.#skipped] = [square, skipped];
    };
  }

  /** @type {(draft: Draft, cursor: Cursor) => boolean} */
  #spell(draft, cursor) {
    const longer = this.#facesStarting(this.spelling);
    const [letter] = longer; // Q is QU where there is no Q tile
    const [jumped, ...rest] = this.#skipped;
    this.#skipped = [];
    if (!letter) return false;
    const forms = this.#forms(letter);

    // A word may be typed in full, so a letter that is already on the board lays nothing.
    if (forms.includes(draft.cells[cursor.square].toUpperCase())) {
      cursor.square = draft.line(cursor, 1)[1] ?? cursor.square;
      return true;
    }
    // A word all in capitals means real tiles, as in a terminal, which cannot see Caps Lock.
    const { laid } = draft;
    const isAllCapitals = this.#shifted && laid.length > 0 && laid.every((tile) => tile.shifted);
    if (isAllCapitals && laid.length === 1) replaceBlank(draft, laid[0]);
    const askedFor = this.#shifted && !isAllCapitals ? held(draft, ["?"]) : undefined;
    if (forms.includes(jumped) && !askedFor && (this.#typesThrough || !held(draft, forms))) {
      this.#skipped = rest;
      return true;
    }
    const tile = askedFor ?? held(draft, [...forms, "?", ...longer]);
    if (!tile || !draft.layAtCursor(tile)) return false;
    if (tile.face === "?") tile.letter = letter;
    tile.shifted = this.#shifted;
    this.#skipped = draft.runFrom({ ...cursor, square: Number(tile.square) }, 1);
    return true;
  }

  /** @param {string} face one that two other tiles would look like, as RR does and QU does not */
  #isDigraph(face) {
    return face.length > 1 && [...face].every((letter) => this.letters.includes(letter));
  }

  /** @param {string} text */
  #facesStarting(text) {
    return this.letters.filter((face) => face.startsWith(text));
  }

  /** @param {string} letter itself and, if it is a plain letter, its accented forms */
  #forms(letter) {
    return this.letters.filter((face) => face === letter || unaccented(face) === letter);
  }

  /** Z, Ź, Ż, then Z again. */
  #nextAccent() {
    const forms = this.#forms(unaccented(this.spelling));
    return forms[(forms.indexOf(this.spelling) + 1) % forms.length] ?? ACCENT_KEY;
  }
}

/** @type {(draft: Draft, faces: string[]) => DraftTile | undefined} the first that is on the rack */
function held(draft, faces) {
  return faces.flatMap((face) => draft.onRack.filter((tile) => tile.face === face)).at(0);
}

/** @type {(draft: Draft, blank: DraftTile) => void} with the real tile, if that is held */
function replaceBlank(draft, blank) {
  const real = held(draft, [blank.letter]);
  if (!real) return;
  draft.lay(real, Number(blank.square));
  real.shifted = true;
}

/** @param {Draft} draft changes with anything that would alter what the same keys lay */
function fingerprint({ laid, cursor, cells }) {
  return JSON.stringify([laid, cursor, cells]);
}
