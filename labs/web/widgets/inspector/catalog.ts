/** What the server offers, and a form for the chosen entry. */

import { schemaForm } from "../../form";
import { writeJson } from "../../form/numbers";
import { button, fill, h, sentenceText } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import type { Store } from "./saved";
import type { Action, Entry } from "./types";

const GROUPS: [title: string, kinds: Entry["kind"][]][] = [
  ["الأدوات", ["tool"]],
  ["الموارد", ["resource", "template"]],
  ["القوالب", ["prompt"]],
];
const VERBS = {
  tool: "استدعِ الأداة",
  resource: "اقرأ المورد",
  template: "اقرأ المورد",
  prompt: "املأ القالب",
};

const keyOf = ({ kind, name }: Entry) => `${kind}:${name}`;

export function catalogView(
  entries: Entry[],
  { saved, save }: Store,
  start: (action: Action) => void,
): HTMLElement {
  const first = entries.find((entry) => keyOf(entry) === saved.chosen) ?? entries[0];
  if (!first) return note(null, "لا يعرض الخادم شيئًا بعد. أضف إليه أداة بـ `@server.tool()`.");
  const panel = h("div", { class: "is-inspector__stack", "data-role": "form" });
  const buttons = new Map(entries.map((entry) => [entry, entryButton(entry)]));

  function entryButton(entry: Entry): HTMLElement {
    const choose = () => {
      save({ chosen: keyOf(entry) });
      show(entry);
    };
    return button(entry.name, choose, { dir: "ltr", "data-entry": entry.name });
  }

  function show(entry: Entry): void {
    for (const [other, element] of buttons) {
      element.setAttribute("aria-pressed", String(other === entry));
    }
    const { kind, name, description, schema } = entry;
    const keep = (value: unknown) => save({ values: { ...saved.values, [keyOf(entry)]: value } });
    const form = schemaForm(schema, keep, { arabicDigits: true });
    form.setValue(saved.values[keyOf(entry)]);
    const fields = form.element.querySelector("[data-field]") && form.element;
    // Values saved for a form that has since lost its fields would be sent unseen.
    const given = () => {
      const declared = (schema as { properties?: object }).properties ?? {};
      return Object.fromEntries(Object.entries(form.getValue()).filter(([key]) => key in declared));
    };
    const use = () => start({ do: "use", kind, name, arguments: writeJson(given()) });
    const attributes = { class: "is-button is-button--primary", "data-action": "call" };
    fill(
      panel,
      description &&
        h("div", { class: "is-inspector__about", dir: "auto" }, sentenceText(description)),
      fields,
      h("div", {}, iconButton("call", VERBS[kind], use, attributes)),
    );
  }

  const groups = GROUPS.map(([title, kinds]) => {
    const own = [...buttons].filter(([entry]) => kinds.includes(entry.kind));
    return h(
      "div",
      { class: "is-inspector__entries", role: "group", "aria-label": title },
      h("div", { class: "is-inspector__heading" }, `${title} (${own.length})`),
      ...own.map(([, element]) => element),
    );
  });
  show(first);
  const list = h("div", { class: "is-inspector__stack" }, ...groups);
  return h("div", { class: "is-inspector__columns" }, list, panel);
}
