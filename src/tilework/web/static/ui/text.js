/** Formatting words, numbers and class lists. */

/** @param {string} name such as `max_turns` */
export function capitalise(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(items: readonly string[]) => string} as in "Ann, Bob and Cy" */
export const listText = (items) => new Intl.ListFormat("en-GB").format(items);

/** @type {(points: number) => string} with a true minus sign */
export const scoreText = (points) => (points < 0 ? `−${-points}` : String(points));

/** @type {(points: number) => string} */
export const signed = (points) => (points > 0 ? `+${points}` : scoreText(points));

/** @param {number} ms left on a clock; negative in overtime */
export function clockText(ms) {
  const seconds = Math.ceil(Math.abs(ms) / 1000);
  return `${ms < 0 ? "−" : ""}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {unknown[]} names CSS classes, of which falsy ones are left out */
export const classes = (...names) => names.filter(Boolean).join(" ");
