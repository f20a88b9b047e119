/** The confusion matrix of a run. A cell of misses opens them. */

import { fill, h } from "../../ui/dom";
import { drawMatrix, matrixFrame } from "../workbench/matrix";
import { muted, stack } from "../workbench/pieces";
import { type Drawing, resultList } from "./misses";

const ABOUT =
  "الصف هو الأداة الصحيحة، والعمود هو ما استُدعي. القطر أداة صحيحة، ولو أخطأت وسائطها. " +
  "اضغط خانة ذات إطار لتقرأ حالاتها.";

export function matrixView(drawing: Drawing): HTMLElement {
  const { matrix, misses } = drawing.summary;
  const { names, counts, hidden } = matrix;
  const { table, frame } = matrixFrame();
  const opened = h("div", { "aria-live": "polite" });
  const tools = names.filter((name) => name !== null);
  drawMatrix(table, tools, counts, (row, column) => {
    const inCell = misses.filter((one) => one.expected === names[row] && one.got === names[column]);
    fill(opened, resultList("في هذه الخانة", "", inCell, drawing));
  });
  const cut = `هذه أكثر الأدوات التباسًا. بقية الأدوات (${hidden}) في التقرير الذي تنزّله.`;
  return stack(muted(ABOUT), hidden > 0 && muted(cut), frame, opened);
}
