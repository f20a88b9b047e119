/** The controls for single values. What is typed is passed on uncorrected, for a validator to judge. */

import { h } from "../ui/dom";
import { writeJson as json, readJson, withAsciiDigits } from "./numbers";

export interface Field {
  element: HTMLElement;
  /** `undefined` leaves the property out. */
  get(): unknown;
  set(value: unknown): void;
}

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const TYPING = {
  class: "is-input",
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: "false",
};

/** A value that was set stays exactly as given, whatever its type, until the control is edited. */
function field(
  control: Control,
  read: (text: string) => unknown,
  write: (value: unknown) => string,
  changed: () => void,
): Field {
  let held: unknown;
  control.addEventListener("input", () => {
    held = control.value === "" ? undefined : read(control.value);
    changed();
  });
  return {
    element: control,
    get: () => held,
    set(value) {
      held = value;
      control.value = value === undefined ? "" : write(value);
    },
  };
}

export function textField(changed: () => void): Field {
  const control = h("textarea", { ...TYPING, rows: 1, dir: "auto" });
  const write = (value: unknown) => (typeof value === "string" ? value : json(value));
  return field(control, (text) => text, write, changed);
}

export function numberField(changed: () => void, arabicDigits = false): Field {
  const control = h("input", { ...TYPING, type: "text", dir: "ltr" });
  const read = (text: string) => parsed((arabicDigits ? withAsciiDigits(text) : text).trim());
  return field(control, read, json, changed);
}

export function jsonField(changed: () => void): Field {
  const control = h("textarea", { ...TYPING, rows: 2, dir: "ltr", placeholder: "JSON" });
  return field(control, parsed, json, changed);
}

export function choiceField(options: unknown[], changed: () => void): Field {
  const option = (value: unknown) =>
    h("option", { value: json(value) }, typeof value === "string" && value ? value : json(value));
  const control = h("select", { class: "is-input" }, h("option", { value: "" }, "(بلا قيمة)"));
  for (const value of options) control.append(option(value));
  const stranger = h("option");
  const write = (value: unknown) => {
    stranger.remove();
    if (!options.some((one) => json(one) === json(value))) {
      stranger.value = json(value);
      stranger.textContent = `${json(value)} (خارج القائمة)`;
      control.append(stranger);
    }
    return json(value);
  };
  return field(control, parsed, write, changed);
}

/** Text that is not JSON goes on as a string, so the validator can say what was expected. */
function parsed(text: string): unknown {
  try {
    const value: unknown = readJson(text);
    return typeof value === "number" && !Number.isFinite(value) ? text : value;
  } catch {
    return text;
  }
}
