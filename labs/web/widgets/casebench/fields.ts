/** The inputs that edit one value of the draft in place. */

import { h } from "../../ui/dom";
import { field } from "../workbench/pieces";
import { asText } from "./draft";

interface Options {
  /** JSON or a name: left to right, in the code's font. */
  isCode?: boolean;
  isLine?: boolean;
  hint?: string;
  indent?: number;
}

/** An emptied field is taken out of its owner. */
export function boundField(
  label: string,
  owner: object,
  key: string,
  changed: () => void,
  { isCode, isLine, hint, indent }: Options = {},
): HTMLElement {
  const values = owner as Record<string, unknown>;
  const input = h(isLine ? "input" : "textarea", {
    class: isCode ? "is-input is-casebench__code" : "is-input",
    dir: isCode ? "ltr" : "auto",
    rows: !isLine && 2,
    placeholder: hint,
    autocapitalize: "off",
    spellcheck: "false",
    "data-field": key,
  });
  input.value = asText(values[key], indent);
  input.addEventListener("input", () => {
    if (input.value) values[key] = input.value;
    else delete values[key];
    changed();
  });
  return field(label, input);
}

export function disclosure(title: string, isOpen: boolean, content: HTMLElement): HTMLElement {
  const body = h("div", {}, content);
  const attributes = {
    type: "button",
    class: "is-button is-button--quiet",
    "data-action": "shape",
  };
  const toggle = h("button", attributes, title);
  const set = (open: boolean) => {
    body.hidden = !open;
    toggle.setAttribute("aria-expanded", String(open));
  };
  toggle.addEventListener("click", () => set(Boolean(body.hidden)));
  set(isOpen);
  return h("div", {}, toggle, body);
}
