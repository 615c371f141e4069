import { h } from "../vendor/preact.js";
import { Icon } from "./icon.js";

/**
 * An icon on a player's colour, which comes from the nearest `data-seat`.
 * @param {{icon: IconName}} props
 */
export function Avatar({ icon }) {
  return h("span", { class: "avatar" }, h(Icon, { name: icon }));
}
