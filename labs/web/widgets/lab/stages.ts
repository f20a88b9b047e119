/** A challenge's stages. Each is a skill of the check, and shows how the last check judged it. */

import { fill, h } from "../../ui/dom";
import { icon } from "../../ui/icons";
import type { Result } from "../../ui/result";

export const REPORTED = "is-lab-report";

export function followStages(root: HTMLElement): { isPassed(stage: number): boolean } {
  const stages = [...root.querySelectorAll<HTMLElement>('[data-part="stage"]')].map((section) => {
    const chip = h("span", { class: "is-chip", "data-role": "stage-verdict", hidden: true });
    section.firstElementChild?.append(chip);
    return { chip, skill: section.dataset.skill };
  });
  root.addEventListener(REPORTED, (event) => {
    const report = (event as CustomEvent<Result["report"]>).detail;
    for (const { chip, skill } of stages) {
      const line = report.find((one) => one.skill === skill);
      const isWhole = line !== undefined && line.passed === line.total;
      chip.hidden = !line;
      chip.dataset.tone = isWhole ? "good" : "warn";
      fill(chip, icon(isWhole ? "check" : "cross"), isWhole ? " تمّت" : " لم تتم بعد");
    }
  });
  return { isPassed: (stage) => stages[stage - 1]?.chip.dataset.tone === "good" };
}
