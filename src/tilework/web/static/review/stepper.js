/** Moving from turn to turn, by buttons, a list or keys. */

import { Button, IconButton } from "../ui/button.js";
import { Select } from "../ui/form.js";
import { useChange, useElement, useKeys } from "../ui/hooks.js";
import { Icon } from "../ui/icon.js";
import { h } from "../vendor/preact.js";

/** @typedef {{review: AnyReview, go: (number: number) => void}} ReviewLinks */

/** @param {ReviewLinks & {number: number}} props */
export function Stepper({ review, number, go }) {
  const [previous, next, last] = [number - 1, number + 1, review.turns.length];
  const miss = review.next_miss[number];
  const root = useElement();
  useChange(number, () => {
    // The link that led here may have gone with the summary.
    if (document.activeElement === document.body) root.current?.querySelector("select")?.focus();
  });
  useKeys((event) => {
    const { key, target } = event;
    const steps = { ArrowLeft: previous, ",": previous, ArrowRight: next, ".": next };
    const to = { ...steps, "<": 0, ">": last, m: miss }[key];
    const owners = key.startsWith("Arrow") ? "select, input" : "select, input:not([type])";
    const isOwned = target instanceof Element && target.matches(owners);
    if (to === undefined || isOwned) return;
    event.preventDefault();
    go(to);
  });

  const turns = review.turns.map((turn) => {
    const mark = turn.miss ? ` ${review.grades[turn.grade].mark}` : "";
    return { value: String(turn.number), label: `${turn.number}. ${turn.heading}${mark}` };
  });
  const choices = [{ value: "0", label: "Summary" }, ...turns];
  /** @type {(label: string, icon: "back" | "next", to: number) => Children} */
  const arrow = (label, icon, to) =>
    h(IconButton, {
      label,
      icon,
      repeats: true,
      "aria-disabled": to < 0 || to > last,
      onClick: () => go(to),
    });
  const skip = h(Button, {
    label: miss ? "Next miss" : "Summary",
    repeats: miss > 0,
    onClick: () => go(miss),
  });
  return h(
    "nav",
    { class: "stepper row", "aria-label": "Turns", ref: root },
    arrow("Previous turn", "back", previous),
    h(
      "div",
      { class: "stepper-turn outlined row grow" },
      h("span", { "aria-hidden": true }, number ? `Turn ${number}` : "Summary"),
      h(Icon, { name: "list" }),
      h(Select, {
        label: "Turn",
        choices,
        value: String(number),
        onChange: (to) => go(Number(to)),
      }),
    ),
    arrow("Next turn", "next", next),
    (miss > 0 || number > 0) && skip,
  );
}
