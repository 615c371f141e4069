/**
 * Dragging a tile by mouse, finger or pen. Until the drop only transforms change, outside Preact,
 * so a frame of a drag needs no render and no layout.
 */

/**
 * @typedef {object} DragHandlers
 * @property {(x: number, y: number) => void} [move]
 * @property {(x: number, y: number, box: DOMRect) => void} drop
 * @property {() => void} [cancel]
 */

/** A press that moves less than this stays a click. */
const SLOP_PX = 6;
const ABOVE_FINGER_PX = 34;
const ABOVE_RACK_PX = 20;
const SMALLEST_GHOST_PX = 44;

let pressed = false;

/**
 * Follow a press on a tile until it is released.
 * @type {(press: PointerEvent, tile: HTMLElement, handlers: DragHandlers) => void}
 */
export function startDrag(press, tile, handlers) {
  if (pressed || press.button) return;
  pressed = true;
  const listening = new AbortController();
  const rise = press.pointerType === "touch" ? ABOVE_FINGER_PX : 0;
  const size = Math.max(SMALLEST_GHOST_PX, tile.offsetWidth);
  const ghost = document.createElement("div");
  ghost.className = "drag-ghost";
  ghost.style.setProperty("--tile", `${size}px`);
  ghost.append(tile.cloneNode(true));

  /** @param {PointerEvent} event */
  function move({ pointerId, clientX: x, clientY: y }) {
    if (pointerId !== press.pointerId) return;
    if (!ghost.isConnected) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < SLOP_PX) return;
      document.body.append(ghost);
      tile.toggleAttribute("data-dragged", true);
    }
    // The handler measures the page, which is cheapest before anything has been changed.
    handlers.move?.(x, y - rise);
    ghost.style.transform = `translate(${x - size / 2}px, ${y - rise - size / 2}px)`;
  }

  /** @param {PointerEvent} event */
  function release({ pointerId, type, clientX: x, clientY: y }) {
    if (pointerId !== press.pointerId) return;
    listening.abort();
    pressed = false;
    if (!ghost.isConnected) return;
    const box = ghost.getBoundingClientRect();
    ghost.remove();
    tile.removeAttribute("data-dragged");
    swallowClick();
    if (type === "pointerup") handlers.drop(x, y - rise, box);
    else handlers.cancel?.();
  }

  const { signal } = listening;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}

/** Slides a rack's slots aside for a dragged tile. The real order changes only at the drop. */
export class RackPreview {
  #from;
  #slots;
  #boxes;

  /**
   * @param {Element | null} rack
   * @param {number} slot the dragged tile's
   */
  constructor(rack, slot) {
    this.slot = this.#from = slot;
    this.#slots = /** @type {HTMLElement[]} */ ([...(rack?.children ?? [])]);
    this.#boxes = this.#slots.map((each) => each.getBoundingClientRect());
  }

  /** @type {(x: number, y: number) => void} makes room at the nearest slot, if over the rack */
  moveTo(x, y) {
    const boxes = this.#boxes;
    const distances = boxes.map((box) =>
      Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y),
    );
    const nearest = distances.indexOf(Math.min(...distances));
    if (nearest === this.slot || !(y > boxes[0]?.top - ABOVE_RACK_PX)) return;
    this.slot = nearest;
    const order = [...boxes.keys()].filter((slot) => slot !== this.#from);
    order.splice(nearest, 0, this.#from);
    for (const [place, slot] of order.entries()) {
      const [right, down] = [boxes[place].x - boxes[slot].x, boxes[place].y - boxes[slot].y];
      this.#slots[slot].style.transform = `translate(${right}px, ${down}px)`;
    }
  }

  clear() {
    for (const slot of this.#slots) slot.removeAttribute("style");
  }
}

/**
 * The `touchmove` handler of anything that holds draggable tiles. Without it a quick drag ends in
 * a fling, and the browser discards the tap that stops the fling.
 * @param {TouchEvent} event
 */
export function preventFling(event) {
  if (event.cancelable && document.querySelector(".drag-ghost")) event.preventDefault();
}

/** A mouse clicks at the end of a drag. A finger does not, so the listener removes itself. */
function swallowClick() {
  const stop = (/** @type {Event} */ event) => event.stopPropagation();
  addEventListener("click", stop, true);
  setTimeout(() => removeEventListener("click", stop, true));
}
