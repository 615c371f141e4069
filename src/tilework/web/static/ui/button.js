import { h } from "../vendor/preact.js";
import { useAction } from "./hooks.js";
import { Icon } from "./icon.js";
import { classes } from "./text.js";
import { showError } from "./toast.js";

/**
 * @typedef {object} ButtonProps
 * @property {string} label
 * @property {() => unknown} [onClick] with neither this nor `href`, the button submits its form
 * @property {string} [href]
 * @property {string} [look] `primary`, `quiet` or `danger`, and `big`; or a class of the caller's
 * @property {IconName} [icon]
 * @property {boolean} [disabled]
 * @property {string | false} [whyNot] greys the button out, and is the answer to a press
 * @property {boolean} [repeats] a double click counts twice; otherwise its second half is dropped
 * @property {boolean} [autofocus]
 * @property {string} [title]
 */

/** @param {ButtonProps & import("preact").AriaAttributes} props */
export function Button({ label, onClick, href, look, icon, whyNot, repeats, ...attributes }) {
  const action = whyNot ? () => showError(whyNot) : onClick;
  const press = useAction(action);
  const props = {
    ...attributes,
    ...(whyNot && { "aria-disabled": true, title: whyNot }),
    class: classes("button", look),
    "data-repeats": repeats || undefined,
  };
  const content = [icon && h(Icon, { name: icon }), label && h("span", null, label)];
  if (href) return h("a", { ...props, href }, content);
  return h("button", { ...props, type: action ? "button" : "submit", onClick: press }, content);
}

/** @param {ButtonProps & import("preact").AriaAttributes} props the label is only a tooltip */
export function IconButton({ label, look, ...props }) {
  const named = { "aria-label": label, title: label };
  return h(Button, { ...props, ...named, label: "", look: classes("quiet round", look) });
}
