/** The confusion matrix. A cell of misses opens them. */

import { button, fill, h } from "../../ui/dom";
import { missView } from "./misses";
import { muted, NO_TOOL, stack, toolName } from "./pieces";
import type { Measurement } from "./types";

const ABOUT =
  "الصف هو الأداة الصحيحة، والعمود هو ما اختاره النموذج، بالترقيم نفسه. " +
  "القطر إصابات، وكل خانة ذات إطار أخطاء: اضغطها لتقرأها.";

export function matrixFrame() {
  const table = h("table", { class: "is-workbench__matrix", "data-role": "matrix" });
  const label = { role: "group", "aria-label": "مصفوفة الالتباس" };
  return {
    table,
    frame: h("div", { class: "is-workbench__scroll", tabindex: 0, ...label }, table),
  };
}

/** `matrix` has one more row and column than `names`, for no tool. Returns what presses a cell. */
export function drawMatrix(
  table: HTMLElement,
  names: string[],
  matrix: number[][],
  onOpen: (expected: number, got: number) => void,
) {
  const last = names.length;
  const spoken = (place: number) => names[place] ?? NO_TOOL;

  function open(expected: number, got: number): void {
    for (const one of table.querySelectorAll("button")) {
      one.setAttribute("aria-pressed", String(one.dataset.cell === `${expected},${got}`));
    }
    onOpen(expected, got);
  }

  function cell(count: number, expected: number, got: number): HTMLElement {
    if (expected === got) return h("td", { "data-tone": "good" }, String(count));
    if (!count) return h("td");
    const control = button(String(count), () => open(expected, got), {
      class: null,
      "data-cell": `${expected},${got}`,
      "aria-label": `${count}: الصواب ${spoken(expected)}، واختار ${spoken(got)}`,
    });
    return h("td", { "data-tone": "bad" }, control);
  }

  const heads = matrix.map((_, place) =>
    h("th", { scope: "col", title: spoken(place) }, place < last ? String(place + 1) : "بلا"),
  );
  const lines = matrix.map((counts, place) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, place < last && `${place + 1} `, toolName(names[place])),
      ...counts.map((count, got) => cell(count, place, got)),
    ),
  );
  const head = h("tr", {}, h("th", { scope: "row" }, "الصواب / المختار"), ...heads);
  fill(table, h("thead", {}, head), h("tbody", {}, ...lines));
  return open;
}

export function matrixPanel() {
  const { table, frame } = matrixFrame();
  const opened = h("div", { class: "is-workbench__list", "aria-live": "polite" });
  let picked: [number, number] = [-1, -1];

  function show(measured: Measurement): void {
    const { names, matrix, rows } = measured;
    const last = names.length;
    const open = drawMatrix(table, names, matrix, (row, column) => {
      picked = [row, column];
      const inCell = rows.filter(
        ({ expected, got, right }) =>
          !right && (expected ?? last) === row && (got ?? last) === column,
      );
      fill(opened, ...inCell.map((miss) => missView(miss, measured)));
    });
    open(...picked);
  }

  return { element: stack(muted(ABOUT), frame, opened), show };
}
