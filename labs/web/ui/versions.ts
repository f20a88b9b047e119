/** Earlier versions of a learner's work, each with a button that brings it back. */

import type { LabRecord, Version } from "../storage";
import type { Work } from "../storage/work";
import { button, type Child, fill, h } from "./dom";
import { formatTime } from "./note";
import { codeBlock, outputText } from "./output";

/** A version as lines of text, or null for work that the widget does not know. */
export type Describe = (work: Work) => string | null;

const PREVIEW_LENGTH = 4000;
const LINES_BEFORE_DIFFERENCE = 1;

export function versionsView(
  title: Child,
  describe: Describe | undefined,
  restore: (version: Version) => void,
) {
  const count = h("span");
  const list = h("div");
  const summary = h("summary", {}, title, count);
  const element = h("details", { class: "is-versions", "data-role": "versions" }, summary, list);
  let record: LabRecord = { updated: 0 };
  let listed = "";

  const textOf = (work: Work) =>
    describe?.(work) ?? work.code ?? JSON.stringify(work.data, null, 2) ?? "";

  function row(version: Version, place: number, all: Version[]): HTMLElement {
    const text = textOf(version);
    const neighbour = all[place + 1] ?? all[place - 1] ?? record;
    const isSolution = version.origin === "solution";
    return h(
      "div",
      { class: "is-version" },
      h(
        "span",
        {},
        h("strong", {}, isSolution ? "حل الدورة" : `نسختك ${all.length - place}`),
        `، ${formatTime(version.updated)}`,
      ),
      element.open && button("استعدها", () => restore(version), { "data-action": "restore" }),
      preview(isSolution ? text : fromDifference(text, textOf(neighbour)), version),
    );
  }

  const draw = () => fill(list, ...(record.earlier ?? []).map(row));
  element.addEventListener("toggle", draw);
  return {
    element,
    show(next: LabRecord): void {
      record = next;
      const { earlier = [] } = record;
      element.hidden = earlier.length === 0;
      // This runs on every key that is typed.
      const times = earlier.map(({ updated }) => updated).join();
      if (times === listed) return;
      listed = times;
      count.textContent = ` (${earlier.length})`;
      draw();
    },
  };
}

function preview(text: string, { code }: Work): HTMLElement {
  const short = text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text;
  return codeBlock(code === undefined ? outputText(short) : short);
}

/** Versions mostly open alike, so a preview starts where this one departs from its neighbour. */
export function fromDifference(text: string, neighbour: string): string {
  const [lines, others] = [text.split("\n"), neighbour.split("\n")];
  const first = lines.findIndex((line, at) => line !== others[at]);
  const start = (first < 0 ? lines.length - 1 : first) - LINES_BEFORE_DIFFERENCE;
  return start > 1 ? ["…", ...lines.slice(start)].join("\n") : text;
}
