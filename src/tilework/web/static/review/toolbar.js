/** The bar above a review: its progress, its settings, and files to keep. */

import { GAMES } from "../games.js";
import { Button } from "../ui/button.js";
import { showDialog } from "../ui/dialog.js";
import { Checkbox, Select } from "../ui/form.js";
import { h } from "../vendor/preact.js";

/** @typedef {{source: import("./source.js").ReviewSource}} SourceProps */

/** @param {SourceProps & {lists: string[]}} props */
export function Toolbar({ source, lists }) {
  const { review } = source;
  const format = GAMES[review.game].recordFormat;
  const gentle = h(Checkbox, {
    label: "Everyday words",
    checked: review.gentle,
    onChange: (checked) => source.follow({ gentle: String(checked) }),
  });
  const hindsight = h(Checkbox, {
    label: "Hindsight",
    checked: review.hindsight,
    onChange: (checked) => source.follow({ hindsight: String(checked) }),
  });
  const list = h(Select, {
    label: "Word list",
    choices: lists,
    value: review.lexicon,
    onChange: (lexicon) => source.follow({ lexicon }),
  });
  const settings = [
    review.has_tiers && gentle,
    format && hindsight,
    lists.length > 1 && list,
    h(Download, { source, label: "Report", path: "report", extension: "html" }),
    format &&
      h(Download, { source, label: format.toUpperCase(), path: "record", extension: format }),
  ];
  // The row keeps its room, so that nothing moves under a finger when the review ends.
  const isOver = review.settled && !review.running;
  const progress = isOver
    ? h("div", { class: "toolbar-progress row faint" }, "Fully reviewed")
    : h(Progress, { source });
  const controls = h("div", { class: "toolbar-settings wrap" }, settings);
  return h("div", { class: "toolbar" }, progress, controls);
}

/** @param {SourceProps} props */
function Progress({ source }) {
  const { running, whole, done } = source.review;
  const onClick = async () => {
    await source.ask(`POST /api/reviews/{source}/${running ? "stop" : "deepen"}`);
    source.follow();
  };
  const label = running ? "Stop" : whole ? "Look deeper" : "Carry on";
  // With no value the bar is indeterminate.
  const amount = whole ? { value: done } : { key: "indeterminate" };
  return h(
    "div",
    { class: "toolbar-progress row" },
    running && h("span", { class: "faint" }, whole ? "Looking deeper" : "A first look"),
    running && h("progress", { class: "grow", "aria-label": "Progress of the review", ...amount }),
    h(Button, { label, look: "quiet", onClick }),
  );
}

/** @param {SourceProps & {label: string, path: "report" | "record", extension: string}} props */
function Download({ source, label, path, extension }) {
  const onClick = async () => {
    const { text, remarks } = await source.ask(`GET /api/reviews/{source}/${path}`);
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    const download = `${source.review.title}.${extension}`;
    Object.assign(document.createElement("a"), { href, download }).click();
    source.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
    if (!remarks.length) return;
    showDialog(`${label} file saved`, [
      h("p", null, "It is with your downloads, and Tilework reads it correctly."),
      h("h3", null, "Only if you open it in another program"),
      remarks.map((remark) => h("small", null, remark)),
    ]);
  };
  return h(Button, { label, look: "quiet", icon: "recall", onClick });
}
