/** The score on requests that the learner never sees. Asked for, so that nobody tunes to it. */

import { newestCall } from "../../runtime/newest";
import { loadView, saveView } from "../../storage/view";
import { button, fill, h } from "../../ui/dom";
import { note } from "../../ui/note";
import { createStatus } from "../../ui/status";
import { muted, outOf, percent, stack } from "./pieces";
import { breakdown, tile } from "./score";
import type { Bench, Refusal, Totals } from "./types";

interface Taken {
  /** The bench that was examined, as JSON. */
  asked: string;
  totals: Totals;
}

export function examPanel(id: string, bench: () => Bench) {
  const examine = newestCall<(Totals & { error: null }) | Refusal>(
    "labkit.workbench.measuring:examine",
  );
  const status = createStatus();
  const result = h("div", { role: "status" });
  let last = loadView<Taken>(id, "");

  async function run(): Promise<void> {
    const asked = JSON.stringify(bench());
    status.start("يجري الامتحان…");
    const outcome = await examine({ bench: bench() }, { onEvent: status.onEvent });
    if (!outcome) return;
    status.finish(outcome, run);
    if (!outcome.ok) return;
    const { value } = outcome;
    if (value.error !== null) return fill(result, note("warn", value.error));
    last = { asked, totals: value };
    saveView<Taken>(id, "", last);
    draw();
  }

  function draw(): void {
    const { asked, totals } = last;
    if (!totals?.idle) {
      fill(result);
    } else if (asked === JSON.stringify(bench())) {
      fill(result, tile("unseen", "دقة المحاكى في طلبات لم ترها", totals, breakdown(totals)));
    } else {
      const score = h("bdi", {}, percent(totals.right / totals.total));
      fill(result, muted("آخر امتحان، قبل تعديلك: ", score, ` (${outOf(totals)}).`));
    }
  }

  draw();
  return {
    button: button("امتحن بطلبات محجوبة", run, { "data-action": "examine" }),
    element: stack(status.element, result),
    draw,
  };
}
