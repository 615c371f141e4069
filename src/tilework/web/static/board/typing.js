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
  #wantsBlank = false;
  /** @type {string[]} the board's letters that the cursor has just jumped over */
  #skipped = [];
  /** Puts the draft back as it was before the latest tile. */
  #undo = () => {};

  /** @param {readonly string[]} letters every face but the blank, in the alphabet's order */
  constructor(letters) {
    this.letters = letters;
  }

  /** Call when the cursor or a tile has been moved by anything but typing. */
  reset() {
    this.spelling = "";
    this.#skipped = [];
  }

  /**
   * Lay the tile that this key means at the cursor. False if it meant nothing that is held.
   * @type {(draft: Draft, key: string, wantsBlank: boolean) => boolean}
   */
  type(draft, key, wantsBlank) {
    const typed = key.toUpperCase().replace(/[.-]/, "·");
    const extended = typed === ACCENT_KEY ? this.#nextAccent() : this.spelling + typed;
    if (this.spelling && this.#facesStarting(extended).length) {
      this.spelling = extended;
      if (!this.letters.includes(extended)) return true;
      this.#undo();
    } else {
      this.spelling = this.#facesStarting(typed).length ? typed : unaccented(typed);
      this.#wantsBlank = wantsBlank;
    }
    const { cursor } = draft;
    if (!cursor) return false;
    const [square, skipped, laid] = [cursor.square, this.#skipped, draft.laid];
    this.#undo = () => {
      for (const tile of draft.laid) if (!laid.includes(tile)) draft.recall(tile);
      [cursor.square, this.#skipped] = [square, skipped];
    };
    return this.#spell(draft, cursor);
  }

  /** @type {(draft: Draft, cursor: Cursor) => boolean} */
  #spell(draft, cursor) {
    const longer = this.#facesStarting(this.spelling);
    const [letter] = longer; // Q is QU where there is no Q tile
    const [jumped, ...rest] = this.#skipped;
    this.#skipped = [];
    if (!letter) return false;
    const forms = this.#forms(letter);
    const held = (/** @type {string[]} */ faces) =>
      faces.flatMap((face) => draft.onRack.filter((tile) => tile.face === face)).at(0);
    const askedFor = this.#wantsBlank ? held(["?"]) : undefined;

    // A word may be typed in full, so a letter that is already on the board lays nothing.
    if (forms.includes(draft.cells[cursor.square].toUpperCase())) {
      cursor.square = draft.line(cursor, 1)[1] ?? cursor.square;
      return true;
    }
    if (forms.includes(jumped) && !askedFor) {
      this.#skipped = rest;
      return true;
    }
    const tile = askedFor ?? held([...forms, "?", ...longer]);
    if (!tile || !draft.layAtCursor(tile)) return false;
    if (tile.face === "?") tile.letter = letter;
    this.#skipped = draft.runFrom({ ...cursor, square: Number(tile.square) }, 1);
    return true;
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
