/** The score on requests that the learner never sees. Asked for, so that nobody tunes to it. */

import { newestCall } from "../../runtime/newest";
import { button, fill, h } from "../../ui/dom";
import { note } from "../../ui/note";
import { createStatus } from "../../ui/status";
import { stack } from "./pieces";
import { breakdown, tile } from "./score";
import type { Bench, Refusal, Totals } from "./types";

export function examPanel(bench: () => Bench) {
  const examine = newestCall<(Totals & { error: null }) | Refusal>(
    "labkit.workbench.measuring:examine",
  );
  const status = createStatus();
  const result = h("div", { role: "status" });

  async function run(): Promise<void> {
    const asked = JSON.stringify(bench());
    status.start("يجري الامتحان…");
    const outcome = await examine({ bench: bench() }, { onEvent: status.onEvent });
    if (!outcome) return;
    status.finish(outcome, run);
    if (!outcome.ok || asked !== JSON.stringify(bench())) return;
    const { value } = outcome;
    if (value.error !== null) fill(result, note("warn", value.error));
    else fill(result, tile("unseen", "دقة المحاكى في طلبات لم ترها", value, breakdown(value)));
  }

  return {
    button: button("امتحن بطلبات محجوبة", run, { "data-action": "examine" }),
    element: stack(status.element, result),
    clear: () => fill(result),
  };
}
