/** An exercise's hints, one at a time, and its solution, shown beside the learner's code. */

import { noteHints, noteSolution } from "../../storage/noting";
import { loadView, saveView } from "../../storage/view";
import { button, fill, h } from "../../ui/dom";
import { icon, iconButton } from "../../ui/icons";
import { reveal } from "./reveal";
import type { LabSource } from "./source";

interface Seen {
  hints: number;
  /** Which ones, where stages let them open out of order. */
  opened: number[];
}

export function createHelp(
  source: LabSource,
  useSolution: (code: string) => void,
  isPassed: (stage: number) => boolean,
) {
  const { id, revision, hints, solution } = source;
  const hintList = h("div", { class: "is-lab__hints", "aria-live": "polite" });
  const solutionBox = h("div", { class: "is-lab__solution", "data-role": "solution" });
  solutionBox.hidden = true;
  const quiet = "is-button is-button--quiet";

  const opened: number[] = [];
  const stageOf = (index: number) => Number(hints[index]?.dataset.stage ?? 0);

  function addHint(index: number): void {
    const hint = hints[index];
    if (!hint) return;
    opened.push(index);
    const stage = stageOf(index);
    const peers = [...hints.keys()].filter((other) => stageOf(other) === stage);
    const name = `التلميح ${peers.indexOf(index) + 1} من ${peers.length}`;
    hintList.append(
      h(
        "div",
        { class: "is-lab__hint", "data-role": "hint" },
        h("strong", {}, icon("hint"), stage ? ` المرحلة ${stage}، ${name}` : ` ${name}`),
        hint.content.cloneNode(true),
      ),
    );
    const isLast = opened.length === hints.length;
    fill(hintButton, icon("hint"), isLast ? "انتهت التلميحات" : "تلميح آخر");
    hintButton.setAttribute("aria-disabled", String(isLast));
  }

  /** The hints of a stage that has passed come last. */
  function nextHint(): void {
    const closed = [...hints.keys()].filter((index) => !opened.includes(index));
    addHint(closed.find((index) => !isPassed(stageOf(index))) ?? closed[0] ?? -1);
    saveView<Seen>(id, revision, { hints: opened.length, opened });
    noteHints(id, opened.length);
    reveal(hintList.lastElementChild);
  }

  function toggleSolution(): void {
    if (!solution) return;
    noteSolution(id);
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
  const seen = loadView<Seen>(id, revision);
  for (const index of seen.opened ?? [...hints.keys()].slice(0, seen.hints ?? 0)) addHint(index);

  return {
    buttons: h("div", {}, hints.length > 0 && hintButton, solution && solutionButton),
    panels: [hintList, solutionBox],
  };
}
