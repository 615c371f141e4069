/** Every scripted animation starts here, so that the reduced-motion setting stops them all. */

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(0.2, 0.8, 0.2, 1)";

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
export function animate(element, frames, timing) {
  if (reducedMotion.matches) return null;
  return element.animate(frames, { easing: EASING, fill: "backwards", ...timing });
}

/**
 * Animate a tile above its neighbours. In a keyframe, z-index would keep the animation off the
 * compositor, so it is set beside it.
 * @type {(element: Element, frames: Keyframe[], timing: KeyframeAnimationOptions) => void}
 */
function raise(element, frames, timing) {
  const animation = animate(element, frames, timing);
  if (!animation) return;
  element.toggleAttribute("data-moving", true);
  animation.onfinish = () => element.removeAttribute("data-moving");
}

/**
 * Glide an element from an earlier box to where it now is (the FLIP technique).
 * @param {Element} element
 * @param {DOMRect} from
 */
export function glide(element, from, duration = 200) {
  const to = element.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const scale = from.width / to.width;
  if (!to.width || (Math.hypot(x, y) < 1 && Math.abs(scale - 1) < 0.01)) return;
  const start = { transform: `translate(${x}px, ${y}px) scale(${scale})` };
  raise(element, [start, { transform: "none" }], { duration });
}

/**
 * Drop a tile from above and let it settle.
 * @param {Element} element
 */
export function dropIn(element, delay = 0) {
  const frames = [
    { transform: "translateY(-45%) scale(1.45)", opacity: 0 },
    { transform: "scale(0.95)", opacity: 1, offset: 0.65 },
    { transform: "none" },
  ];
  raise(element, frames, { duration: 380, delay, easing: "ease-out" });
}

/** @param {Element | null} element */
export function shake(element) {
  const frames = [0, -6, 5, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  if (element) animate(element, frames, { duration: 280, easing: "ease-out" });
}
