/**
 * Drops the presses that nobody meant, before any component hears them: the second click of a
 * double click, and the repeats of a held key. A control with `data-repeats` is exempt.
 */

/** A second press this soon after the first is taken as a slip of the finger. */
export const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 30;

const REPEATING = "[data-repeats], input, textarea, select, label";
const ONE_SHOT = "button, a, summary, [role=gridcell]";

/** @typedef {ReturnType<typeof describePress>} Press */

/** @type {Press | undefined} the latest that was let through */
let previous;
let isTouch = false;
let dropsClick = false;

export function dropStrayPresses() {
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), true);
  // A tap sends these two as well. Selects open, and dialogs close, on the first.
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", (event) => dropsClick && event.detail > 0 && drop(event), true);
  addEventListener("keydown", (event) => isHeldAnswer(event) && drop(event), true);
}

/** @param {MouseEvent} event */
function onMouseDown(event) {
  if (event.button) return;
  const press = describePress(event);
  dropsClick = !!previous && isPair(previous, event) && !isDeliberate(previous, press);
  if (dropsClick) drop(event);
  else previous = press;
}

/** @param {MouseEvent} event what it landed on, noted before its handler changes the page */
function describePress({ target, clientX: x, clientY: y, timeStamp }) {
  const element = /** @type {Element} */ (target);
  const control = element.closest(`${REPEATING}, ${ONE_SHOT}`) ?? element;
  const repeats = control.matches(REPEATING);
  const isOneShot = !repeats && control.matches(ONE_SHOT);
  const [box, dialog] = [control.getBoundingClientRect(), control.closest("dialog")];
  return { control, repeats, isOneShot, box, dialog, x, y, timeStamp };
}

/** @type {(first: Press, event: MouseEvent) => boolean} */
function isPair(first, { detail, clientX, clientY, timeStamp }) {
  // The system counts a mouse's clicks, at its owner's chosen speed. Not every phone counts taps.
  if (!isTouch && detail < 3) return detail === 2;
  const isNear = Math.hypot(clientX - first.x, clientY - first.y) < DOUBLE_TAP_PX;
  return isNear && timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}

/** @type {(first: Press, second: Press) => boolean} */
function isDeliberate(first, second) {
  if (first.isOneShot || second.isOneShot) return false;
  if (first.control === second.control) return true;
  // A neighbouring tile or key, as opposed to one that has taken the place of the first.
  const { left, right, top, bottom } = first.box;
  const isBeside = second.x < left || second.x >= right || second.y < top || second.y >= bottom;
  return isBeside && first.repeats && second.repeats && first.dialog === second.dialog;
}

/** @param {KeyboardEvent} event whether it would press, submit or close something yet again */
function isHeldAnswer({ repeat, key, target }) {
  if (!repeat || !(target instanceof Element)) return false;
  if (key === " ") return target.matches(`${ONE_SHOT}, [type=checkbox]`);
  return (
    key === "Escape" || (key === "Enter" && !target.matches("textarea, .button[data-repeats]"))
  );
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
