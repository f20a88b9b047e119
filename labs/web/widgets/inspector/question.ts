/** The server's question, as a host would put it to its user. */

import { schemaForm } from "../../form";
import { writeJson } from "../../form/numbers";
import { button, h } from "../../ui/dom";
import type { Action, Question } from "./types";

const CHOICES = [
  ["accept", "أرسل الجواب"],
  ["decline", "ارفض"],
  ["cancel", "أغلق السؤال"],
] as const;

export function questionView(
  { message, schema }: Question,
  start: (action: Action) => void,
): HTMLElement {
  const form = schemaForm(schema, undefined, { arabicDigits: true });
  const buttons = CHOICES.map(([choice, label]) =>
    button(label, () => start({ do: "answer", choice, arguments: writeJson(form.getValue()) }), {
      class: choice === "accept" ? "is-button is-button--primary" : "is-button",
      "data-action": choice,
    }),
  );
  return h(
    "div",
    {
      class: "is-inspector__stack is-inspector__question",
      role: "group",
      "aria-label": "سؤال الخادم",
      tabindex: -1,
      "data-role": "question",
    },
    h("strong", { dir: "auto" }, message),
    form.element.querySelector("[data-field]") && form.element,
    h("div", { class: "is-inspector__row" }, ...buttons),
  );
}
