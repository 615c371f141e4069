/** The variation: its moves to click on, and stepping along it by buttons or keys. */

import { IconButton } from "../ui/button.js";
import { isTextField, useKeys } from "../ui/hooks.js";
import { attempt } from "../ui/toast.js";
import { h } from "../vendor/preact.js";

/** @param {import("./stage.js").PartProps} props */
export function Trail({ remote, status: { variation, depth } }) {
  const go = (/** @type {number} */ to) => attempt(() => remote.change({ kind: "go", depth: to }));
  const step = (/** @type {string} */ command) => attempt(() => remote.run(command));
  useKeys((event) => {
    const [back, forward] = [() => step("/back"), () => step("/forward")];
    const ends = { "<": () => go(0), ">": () => go(variation.length) };
    const keys = { ArrowLeft: back, ",": back, ArrowRight: forward, ".": forward, ...ends };
    const act = keys[/** @type {keyof typeof keys} */ (event.key)];
    if (!act || !variation.length || isTextField(event.target)) return;
    event.preventDefault();
    act();
  });
  if (!variation.length) return null;

  const moves = ["Start", ...variation].map((move, to) => {
    const current = to === depth ? /** @type {const} */ ("step") : undefined;
    return h("button", { type: "button", "aria-current": current, onClick: () => go(to) }, move);
  });
  /** @type {(label: string, icon: "back" | "next", command: string, isEnd: boolean) => Children} */
  const arrow = (label, icon, command, isEnd) =>
    h(IconButton, {
      label,
      icon,
      repeats: true,
      "aria-disabled": isEnd,
      onClick: () => void step(command),
    });
  return h(
    "nav",
    { class: "trail row", "aria-label": "Variation" },
    arrow("Step back", "back", "/back", depth === 0),
    h("div", { class: "trail-moves wrap grow" }, moves),
    arrow("Step forward", "next", "/forward", depth === variation.length),
  );
}
