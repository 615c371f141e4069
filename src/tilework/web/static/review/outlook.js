/** What follows the move on the board: the result of each draw, and where the replies land. */

import { Checkbox } from "../ui/form.js";
import { h } from "../vendor/preact.js";

/** @param {{option?: CandidateJson}} props */
export function Outlook({ option }) {
  const { draws, heat } = option ?? {};
  const groups = draws?.groups.map(({ title, draws: results }) => [
    h("dt", null, title),
    h(
      "dd",
      { class: "wrap" },
      results.map((result) => h("span", null, result)),
    ),
  ]);
  return h(
    "div",
    { class: "outlook stack", tabIndex: draws ? 0 : undefined }, // it may have to scroll
    draws && h("div", null, h("small", null, `${draws.title}:`), h("dl", null, groups)),
    heat && h("p", { class: "faint" }, heat.text),
  );
}

/** @param {{legend: HeatLegendJson, checked: boolean, onChange: (on: boolean) => void}} props */
export function HeatLegend({ legend, checked, onChange }) {
  const bands = legend.bands.map((name, band) =>
    h("span", { class: "row" }, h("i", { "data-heat": band }), name),
  );
  return h(
    "div",
    { class: "outlook-legend wrap" },
    h(Checkbox, { label: legend.caption, checked, onChange }),
    h("small", { class: "row" }, bands),
  );
}
