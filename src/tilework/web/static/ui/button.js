import { h } from "../vendor/preact.js";
import { useAction } from "./hooks.js";
import { Icon } from "./icon.js";
import { classes } from "./text.js";

/** A second press this soon after the first is taken as a slip of the finger. */
export const DOUBLE_TAP_MS = 450;

/**
 * @typedef {object} ButtonProps
 * @property {string} label
 * @property {() => unknown} [onClick] with neither this nor `href`, the button submits its form
 * @property {string} [href]
 * @property {string} [look] `primary`, `quiet` or `danger`, and `big`; or a class of the caller's
 * @property {IconName} [icon]
 * @property {boolean} [disabled]
 * @property {boolean} [autofocus]
 */

/** @param {ButtonProps & import("preact").AriaAttributes & {title?: string}} props */
export function Button({ label, onClick, href, look, icon, ...attributes }) {
  const press = useAction(onClick);
  const props = { ...attributes, class: classes("button", look) };
  const content = [icon && h(Icon, { name: icon }), label && h("span", null, label)];
  if (href) return h("a", { ...props, href }, content);
  return h("button", { ...props, type: onClick ? "button" : "submit", onClick: press }, content);
}

/** @param {ButtonProps & import("preact").AriaAttributes} props the label is only a tooltip */
export function IconButton({ label, look, ...props }) {
  const named = { "aria-label": label, title: label };
  return h(Button, { ...props, ...named, label: "", look: classes("quiet round", look) });
}
