import { h } from "../vendor/preact.js";
import { Icon } from "./icon.js";
import { loadStyles } from "./styles.js";

loadStyles(import.meta.url);

/**
 * An icon on a player's colour, which comes from the nearest `data-seat`.
 * @param {{icon: import("./icon.js").IconName}} props
 */
export function Avatar({ icon }) {
  return h("span", { class: "avatar" }, h(Icon, { name: icon }));
}
