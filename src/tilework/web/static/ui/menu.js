/** A dialog of commands, and a list of terms for help. */

import { h } from "../vendor/preact.js";
import { Button } from "./button.js";
import { ask } from "./dialog.js";

/** @typedef {[string, IconName, () => unknown]} Item */

/** @type {(items: (Item | false)[], footnote: string) => void} */
export function openMenu(items, footnote) {
  ask("Menu", (close) => {
    const button = (/** @type {Item} */ [label, icon, action]) => {
      const onClick = () => {
        close(null);
        return action();
      };
      return h(Button, { label, icon, onClick });
    };
    const buttons = items.map((item) => item && button(item));
    return [h("div", { class: "menu" }, buttons), h("small", null, footnote)];
  });
}

/** @param {{rows: Children[][]}} props */
export function Definitions({ rows }) {
  const pairs = rows.map(([term, text]) => [h("dt", null, term), h("dd", null, text)]);
  return h("dl", { class: "menu-definitions" }, pairs);
}
