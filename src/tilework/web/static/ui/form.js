/** Forms and their fields. Every field is controlled: it shows `value`, and reports changes. */

import { h } from "../vendor/preact.js";
import { useAction } from "./hooks.js";
import { attempt } from "./toast.js";

/** @import { InputHTMLAttributes } from "preact" */
/** @typedef {{value: string, label: string, help?: string}} Choice */
/** @typedef {{value: string, onChange: (value: string) => unknown}} Controlled */

/** @param {{class?: string, onSubmit: () => unknown, children?: Children}} props */
export function Form({ class: className = "stack", onSubmit, children }) {
  const submit = useAction(onSubmit);
  const intercept = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: className, onSubmit: intercept }, children);
}

/** @param {{label: string, help?: Children, children?: Children}} props */
export function Field({ label, help, children }) {
  const caption = h("span", { class: "form-label" }, label);
  const labelled = h("label", { class: "stack" }, caption, children);
  return h("div", { class: "form-field stack" }, labelled, help && h("small", null, help));
}

/** @param {Controlled & Omit<InputHTMLAttributes, "onChange">} props */
export function TextInput({ onChange, ...attributes }) {
  const onInput = (/** @type {Event} */ event) => onChange(control(event).value);
  return h("input", { autocomplete: "off", spellcheck: false, ...attributes, onInput });
}

/** @param {Controlled & {choices: (Choice | string)[], label?: string}} props `label` is not shown */
export function Select({ choices, value, onChange, label }) {
  const change = (/** @type {Event} */ event) => attempt(() => onChange(control(event).value));
  const options = choices
    .map((each) => (typeof each === "string" ? { value: each, label: each } : each))
    .map((each) => h("option", { value: each.value }, each.label));
  return h("select", { value, "aria-label": label, onChange: change }, options);
}

/** @param {{label: string, checked: boolean, onChange: (checked: boolean) => unknown}} props */
export function Checkbox({ label, checked, onChange }) {
  const change = (/** @type {Event} */ event) => onChange(control(event).checked);
  const box = h("input", { type: "checkbox", checked, onChange: change });
  return h("label", { class: "row" }, box, label);
}

/** @param {Controlled & {legend: string, choices: Choice[]}} props */
export function RadioCards({ legend, choices, value, onChange }) {
  const cards = choices.map(({ value: own, label, help }) => {
    const choose = () => attempt(() => onChange(own));
    return h(
      "label",
      { key: own, class: "form-choice outlined pressable" },
      h("input", { type: "radio", name: legend, checked: own === value, onChange: choose }),
      h("span", null, h("strong", null, label), h("small", { class: "subtitle" }, help)),
    );
  });
  return h("fieldset", null, h("legend", null, legend), h("div", { class: "form-choices" }, cards));
}

/** @param {Event} event */
function control(event) {
  return /** @type {HTMLInputElement} */ (event.target);
}
