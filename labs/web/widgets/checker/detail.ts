/** One tool, with a tab for each panel. */

import { button, fill, h } from "../../ui/dom";
import { conversionPanel } from "./conversion";
import { findingsPanel } from "./findings";
import { badge, STANDINGS } from "./pieces";
import { trialPanel } from "./trial";
import type { Panel, Subject } from "./types";

export function detailView(id: string, signal: AbortSignal): Panel {
  const title = h("div", { class: "is-checker__title" });
  const body = h("div", { class: "is-checker__panel", role: "tabpanel", id: `${id}-panel` });
  const tab = (name: string, label: string, panel: Panel) => ({
    panel,
    control: button(label, () => open(name), {
      class: "is-checker__tab",
      role: "tab",
      id: `${id}-${name}`,
      "aria-controls": body.id,
      "data-tab": name,
    }),
    name,
  });
  const tabs = [
    tab("report", "التقرير", findingsPanel()),
    tab("convert", "التحويل", conversionPanel(signal)),
    tab("try", "تجربة الوسائط", trialPanel(signal)),
  ];
  const bar = h(
    "div",
    { class: "is-checker__tabs", role: "tablist" },
    ...tabs.map((one) => one.control),
  );
  let current = "report";
  let subject: Subject;

  function open(name: string): void {
    current = name;
    for (const { control, panel, name } of tabs) {
      control.setAttribute("aria-selected", String(name === current));
      control.tabIndex = name === current ? 0 : -1;
      if (name !== current) continue;
      body.setAttribute("aria-labelledby", control.id);
      fill(body, panel.element);
      panel.show(subject);
    }
  }

  bar.addEventListener("keydown", (event) => {
    // The page runs right to left, so the left arrow goes forward.
    const step = { ArrowLeft: 1, ArrowRight: -1 }[event.key];
    if (!step) return;
    const next = tabs.at((tabs.findIndex(({ name }) => name === current) + step) % tabs.length);
    next?.control.focus();
    next?.control.click();
  });

  return {
    element: h("div", { class: "is-card is-checker__detail" }, title, bar, body),
    show(next) {
      subject = next;
      const { name, format, description, standing } = next.tool;
      fill(
        title,
        h(
          "div",
          { class: "is-checker__row" },
          h("bdi", { class: "is-checker__name", "data-role": "name" }, name || "(بلا اسم)"),
          h("bdi", { class: "is-chip" }, format),
          badge(...STANDINGS[standing ?? "fine"]),
        ),
        description && h("div", { class: "is-checker__description", dir: "auto" }, description),
      );
      open(current);
    },
  };
}
