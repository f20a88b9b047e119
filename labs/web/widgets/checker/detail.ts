/** One tool, with a tab for each panel. */

import { fill, h, sentenceText } from "../../ui/dom";
import { createTabs } from "../../ui/tabs";
import { conversionPanel } from "./conversion";
import { findingsPanel } from "./findings";
import { badge, STANDINGS } from "./pieces";
import { trialPanel } from "./trial";
import type { Panel, Subject } from "./types";

export function detailView(id: string, signal: AbortSignal): Panel {
  const title = h("div", { class: "is-checker__title" });
  const body = h("div", { class: "is-checker__panel" });
  const panels = {
    report: findingsPanel(),
    convert: conversionPanel(signal),
    try: trialPanel(signal),
  };
  const labels = { report: "التقرير", convert: "التحويل", try: "تجربة الوسائط" };
  let subject: Subject;
  const { bar, open } = createTabs(id, labels, body, (name) => {
    fill(body, panels[name].element);
    panels[name].show(subject);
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
        description &&
          h("div", { class: "is-checker__description", dir: "auto" }, sentenceText(description)),
      );
      open();
    },
  };
}
