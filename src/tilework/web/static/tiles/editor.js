/** Editing a `Draft`: tiles glide between the rack and a play area. */

import { Store } from "../ui/hooks.js";
import { glide } from "../ui/motion.js";
import { playSound } from "../ui/sound.js";
import { getStored, setStored } from "../ui/storage.js";
import { Draft } from "./draft.js";
import { preventFling, RackPreview, startDrag } from "./drag.js";

/**
 * What a subclass adds for its own play area.
 * @typedef {object} PlayArea
 * @property {(tile: DraftTile) => void} tap
 * @property {(tile: DraftTile, square: number) => void} put
 * @property {(x: number, y: number) => number | null} squareAt
 * @property {(square: number | null) => void} aim shows where a dragged tile would land
 */

const DRAFTS_KEPT = 12;

export class TileEditor extends Store {
  /** @type {DraftTile | null} lifted from the rack by a tap, and waiting for a square */
  selected = null;
  /** @type {{current: HTMLElement | null}} a ref for the rack's element */
  rack = { current: null };
  /** False in a review. In a live game new tiles drop in, and drafts outlast a reload. */
  isLive = true;
  #owner = "";
  /** @type {(() => void)[]} */
  #afterDrawing = [];
  /** @type {Map<DraftTile, DOMRect | undefined>} where each tile that has moved was last drawn */
  #glides = new Map();

  /** @param {number} size squares along a side of the play area */
  constructor(size) {
    super();
    this.draft = new Draft(size);
  }

  /** Whether there is a rack to play from. */
  get active() {
    return this.#owner !== "";
  }

  /** @param {string} owner names a game and a seat; or is empty, if nobody here may play */
  switchTo(owner) {
    if (owner === this.#owner) return;
    this.#owner = owner;
    this.selected = null;
    this.draft = new Draft(this.draft.size, Object.fromEntries(savedDrafts())[owner]);
  }

  /**
   * Change the draft, and animate the tiles that move.
   * @param {() => unknown} change
   */
  move(change) {
    const { draft } = this;
    const place = (/** @type {DraftTile} */ tile) => tile.square ?? -1 - draft.tiles.indexOf(tile);
    const before = draft.tiles.map((tile) => {
      return { tile, was: place(tile), box: elementOf(tile)?.getBoundingClientRect() };
    });
    change();
    for (const { tile, was, box } of before) if (place(tile) !== was) this.#glides.set(tile, box);
    if (before.some(({ tile, was }) => tile.square !== null && tile.square !== was)) {
      playSound("tile");
    }
    if (this.selected?.square !== null) this.selected = null;
    this.notify();
  }

  shuffle() {
    this.move(() => this.draft.shuffle());
  }

  /** @param {() => void} action run once the current change has been drawn */
  afterDrawing(action) {
    this.#afterDrawing.push(action);
  }

  /** The rack calls this whenever it has been drawn. */
  drawn() {
    for (const [tile, box] of this.#glides) {
      const element = elementOf(tile);
      if (element && box) glide(element, box);
    }
    this.#glides.clear();
    for (const action of this.#afterDrawing.splice(0)) action();
    if (!this.active || !this.isLive) return;
    const others = savedDrafts().filter(([owner]) => owner !== this.#owner);
    setStored("drafts", [...others, [this.#owner, this.draft.tiles]].slice(-DRAFTS_KEPT));
  }

  /** @param {DraftTile} tile */
  takeBack(tile) {
    this.draft.recall(tile);
  }

  /**
   * Event handlers for an element that holds this draft's tiles.
   * @this {TileEditor & PlayArea}
   */
  dragHandlers() {
    const onPointerDown = (/** @type {PointerEvent} */ press) => {
      const holder = /** @type {Element} */ (press.target).closest("button, [role=gridcell]");
      const tile = this.draft.tiles.find((each) => holder?.contains(elementOf(each)));
      const element = tile && elementOf(tile);
      if (tile && element) startDrag(press, element, this.#handlersFor(tile, this));
    };
    return { onPointerDown, onTouchMove: preventFling };
  }

  /** @type {(tile: DraftTile, area: PlayArea) => import("./drag.js").DragHandlers} */
  #handlersFor(tile, area) {
    const order = new RackPreview(this.rack.current, this.draft.tiles.indexOf(tile));
    const end = (/** @type {() => void} */ change) =>
      this.move(() => {
        area.aim(null);
        order.clear();
        this.selected = null;
        // The turn may have passed to another seat, or been undone, while the tile was in the air.
        if (!this.draft.tiles.includes(tile)) return;
        this.draft.reorder(tile, order.slot);
        change();
      });
    return {
      move: (x, y) => {
        const square = area.squareAt(x, y);
        area.aim(square !== null && this.draft.cells[square] ? null : square);
        if (square === null) order.moveTo(x, y);
      },
      drop: (x, y, box) => {
        const square = area.squareAt(x, y);
        end(() => (square === null ? this.draft.recall(tile) : area.put(tile, square)));
        this.#glides.set(tile, box);
      },
      cancel: () => end(() => {}),
    };
  }
}

/** @type {(tile: DraftTile) => HTMLElement | null} wherever it is drawn */
const elementOf = (tile) => document.querySelector(`main .tile[data-id="${tile.id}"]`);

/** @type {() => [owner: string, tiles: DraftTile[]][]} the latest last */
const savedDrafts = () => getStored("drafts", []);
