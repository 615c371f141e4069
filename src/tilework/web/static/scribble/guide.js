/** How a word is scored at this table. */

import { scoreText } from "../ui/text.js";
import { h } from "../vendor/preact.js";

/** @param {ScribbleJson} props */
export function ScoringGuide({ options, bonuses }) {
  const most = Math.max(1, ...Object.values(bonuses));
  const bars = Object.entries(bonuses).map(([length, bonus]) => {
    const bar = h("span", { class: "guide-bar", style: { width: `${(bonus / most) * 100}%` } });
    return h("li", null, `${length} letters`, bar, h("b", null, `+${bonus}`));
  });
  const joker = options.joker === "zero" ? "nothing" : "as its letter";
  const part = (/** @type {string} */ title, text = "") =>
    h("p", null, h("strong", null, title), h("small", { class: "subtitle" }, text));
  return h(
    "section",
    { class: "guide card stack wide-only" },
    h("h2", null, `First to ${options.target} wins`),
    part("Letters", `What the tiles are worth. A joker scores ${joker}.`),
    h("div", null, part("Length"), h("ul", null, bars)),
    part("Left over", `${scoreText(-options.penalty)} for each tile still in your hand.`),
  );
}
