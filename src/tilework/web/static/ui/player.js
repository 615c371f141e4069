/** A player in a list, in their seat's colour. */

import { h } from "../vendor/preact.js";
import { Icon } from "./icon.js";
import { classes } from "./text.js";

/** @param {Parent & {seat: number, icon: IconName, name: string, note?: string, look: string}} props */
export function PlayerRow({ seat, icon, name, note, look, children }) {
  const text = [h("strong", { class: "player-name clip" }, name), h("small", null, note)];
  const row = { class: classes("player wrap", look), "data-seat": seat };
  return h("li", row, h(Avatar, { icon }), h("div", { class: "grow" }, text), children);
}

/** @param {{icon: IconName}} props its colour comes from the nearest `data-seat` */
export function Avatar({ icon }) {
  return h("span", { class: "player-avatar" }, h(Icon, { name: icon }));
}
