/** The accuracy, as a tile for each thing measured. */

import { type Child, h } from "../../ui/dom";
import { muted, outOf, percent } from "./pieces";
import type { Measurement, Tally, Totals } from "./types";

export function tile(role: string, title: Child, tally: Tally, ...details: Child[]): HTMLElement {
  const { right, total } = tally;
  return h(
    "div",
    { class: "is-workbench__tile", "data-role": role, "data-right": right, "data-total": total },
    h("div", { class: "is-workbench__caption" }, title),
    h(
      "div",
      {},
      h("bdi", { class: "is-workbench__figure" }, percent(right / total)),
      ` ${outOf(tally)}`,
    ),
    h("span", { class: "is-workbench__meter", style: `--share:${percent(right / total)}` }),
    ...details,
  );
}

/** Requests that need no tool are easy to get right, so they are counted apart too. */
export function breakdown({ right, total, idle }: Totals): HTMLElement {
  const served = { right: right - idle.right, total: total - idle.total };
  return muted(`ما يحتاج إلى أداة: ${outOf(served)}. ما لا يحتاج: ${outOf(idle)}.`);
}

export function simulatedTile({ now, start }: Measurement): HTMLElement {
  const hasMoved = now.right !== start.right || now.total !== start.total;
  const first = h("bdi", {}, percent(start.right / start.total));
  return tile(
    "accuracy",
    "دقة النموذج المحاكى",
    now,
    breakdown(now),
    hasMoved && muted("كانت بأدوات البداية ", first, ` (${outOf(start)}).`),
  );
}
