/** An exercise's hints, one at a time, and its solution, shown beside the learner's code. */

import { loadView, saveView } from "../../storage/view";
import { button, fill, h } from "../../ui/dom";
import { icon, iconButton } from "../../ui/icons";
import { reveal } from "./reveal";
import type { LabSource } from "./source";

interface Seen {
  hints: number;
}

export function createHelp(source: LabSource, useSolution: (code: string) => void) {
  const { id, revision, hints, solution } = source;
  const hintList = h("div", { class: "is-lab__hints", "aria-live": "polite" });
  const solutionBox = h("div", { class: "is-lab__solution", "data-role": "solution" });
  solutionBox.hidden = true;
  const quiet = "is-button is-button--quiet";

  function addHint(): void {
    const number = hintList.children.length + 1;
    const hint = hints[number - 1];
    if (!hint) return;
    hintList.append(
      h(
        "div",
        { class: "is-lab__hint", "data-role": "hint" },
        h("strong", {}, icon("hint"), ` التلميح ${number} من ${hints.length}`),
        hint.content.cloneNode(true),
      ),
    );
    const isLast = number === hints.length;
    fill(hintButton, icon("hint"), isLast ? "انتهت التلميحات" : "تلميح آخر");
    hintButton.setAttribute("aria-disabled", String(isLast));
  }

  function nextHint(): void {
    addHint();
    saveView<Seen>(id, revision, { hints: hintList.children.length });
    reveal(hintList.lastElementChild);
  }

  function toggleSolution(): void {
    if (!solution) return;
    const opening = Boolean(solutionBox.hidden);
    solutionBox.hidden = !opening;
    solutionButton.setAttribute("aria-expanded", String(opening));
    const use = button("ضعه في المحرر", () => useSolution(solution.code), {
      "data-action": "use-solution",
    });
    const title = h("strong", {}, icon("key"), " حل مقترح");
    fill(solutionBox, h("div", {}, title, use), solution.template.content.cloneNode(true));
    if (opening) reveal(solutionBox.firstElementChild);
  }

  const hintButton = iconButton("hint", "تلميح", nextHint, {
    class: quiet,
    "data-action": "hint",
  });
  const solutionButton = iconButton("key", "الحل", toggleSolution, {
    class: quiet,
    "data-action": "solution",
    "aria-expanded": "false",
  });
  const seen = loadView<Seen>(id, revision).hints ?? 0;
  for (const _ of hints.slice(0, seen)) addHint();

  return {
    buttons: h("div", {}, hints.length > 0 && hintButton, solution && solutionButton),
    panels: [hintList, solutionBox],
  };
}
