/** All that is drawn from the last run, and the choice of the run to compare it with. */

import { newestCall } from "../../runtime/newest";
import { callPython } from "../../runtime/python";
import { fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { createStatus } from "../../ui/status";
import { createTabs } from "../../ui/tabs";
import { field, muted, row, stack } from "../workbench/pieces";
import { readText } from "./importer";
import { matrixView } from "./matrix";
import { type Drawing, missesView, resultList } from "./misses";
import type { Runs } from "./runs";
import { kindsView, scoreView } from "./score";
import type { Answer, Result, Run, Summary } from "./types";

const TABS = { misses: "الأخطاء", kinds: "الأصناف", matrix: "المصفوفة", compare: "المقارنة" };
const NO_OTHER = "عدّل وصفًا أو بدّل النموذج ثم قِس مرة أخرى، أو افتح تقريرًا نزّلته من قبل.";
const MAX_REPORT_BYTES = 50_000_000;

export function reportView(id: string, runs: Runs, edit: (result: Result) => void) {
  const summarise = newestCall<Summary>("labkit.casebench.reporting:summarise");
  const status = createStatus();
  const score = h("div", { role: "status" });
  const stale = h("span", { class: "is-chip", "data-tone": "warn", hidden: true }, "قبل آخر تعديل");
  const body = h("div", { class: "is-workbench__panel" });
  const other = h("select", { class: "is-input", "data-role": "compare-with" });
  const choosing = field("قارن آخر قياس مع", other);
  const picker = h("input", { type: "file", hidden: true, "data-role": "report-file" });
  const open = iconButton("upload", "افتح تقريرًا", () => picker.click(), {});
  const [refusal, compared] = [h("div", { role: "alert" }), stack()];
  const comparing = stack(row(choosing, open, picker), refusal, compared);
  const opened: { label: string; run: Run }[] = [];
  let others: typeof opened = [];
  let summary: Summary | null = null;

  const views = { misses: missesView, matrix: matrixView, compare: comparisonView };
  const tabs = createTabs(`${id}-report`, TABS, body, (name) => {
    if (!summary) return fill(body, muted("لا قياس بعد. اضغط «قِس»."));
    const view = name === "kinds" ? kindsView(summary) : views[name]({ summary, edit });
    if (view.parentNode !== body) fill(body, view);
  });

  function comparisonView(drawing: Drawing): HTMLElement {
    const { comparison } = drawing.summary;
    if (!comparison) {
      fill(compared, muted(NO_OTHER));
      return comparing;
    }
    const { fixed, broke, is_noise } = comparison;
    const verdict = note(
      is_noise ? null : fixed.length > broke.length ? "good" : "bad",
      comparison.summary,
    );
    verdict.dataset.role = "comparison";
    fill(
      compared,
      verdict,
      resultList("فسدت", "", broke, drawing),
      resultList("صلحت", "", fixed, drawing),
    );
    return comparing;
  }

  /** Keeps a report that was opened and chosen. Otherwise it is the run before the last. */
  function listOthers(chosen = others[other.selectedIndex]): void {
    const earlier = runs.all.slice(0, -1).reverse();
    const named = earlier.map(({ number, run }) => ({
      label: `القياس ${number}: ${run.model === "simulated" ? "المحاكى" : run.model}`,
      run,
    }));
    others = [...named, ...opened];
    fill(other, ...others.map((one) => h("option", { selected: one === chosen }, one.label)));
    choosing.hidden = !others.length;
  }

  async function draw(): Promise<void> {
    if (!runs.last()) return;
    const before = others[other.selectedIndex]?.run ?? null;
    const outcome = await summarise({ run: runs.last(), before }, { timeLimit: 90 });
    if (!outcome) return;
    status.finish(outcome, draw);
    summary = outcome.ok ? outcome.value : null;
    fill(score, summary && scoreView(summary));
    tabs.open();
  }

  async function openReport(file: File): Promise<void> {
    if (file.size > MAX_REPORT_BYTES) {
      return fill(refusal, note("bad", "التقرير أكبر من الحد، وهو 50 ميغابايت."));
    }
    const args = { text: (await readText(file)) ?? "" };
    const target = "labkit.casebench.reporting:open_report";
    const outcome = await callPython<Answer<{ run: Run }>>(target, args, { timeLimit: 90 });
    const value = outcome.ok ? outcome.value : { error: outcome.message };
    fill(refusal, value.error !== null && note("bad", value.error));
    if (!("run" in value)) return;
    opened.push({ label: file.name, run: value.run });
    listOthers(opened.at(-1));
    await draw();
  }

  other.addEventListener("change", draw);
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) void openReport(file);
  });
  tabs.open("misses");
  return {
    score: stack(status.element, h("div", {}, stale), score),
    tabs: h("div", { class: "is-workbench__tabs" }, tabs.bar, body),
    show(): Promise<void> {
      listOthers();
      return draw();
    },
    markStale(isStale: boolean): void {
      stale.hidden = !isStale || !runs.last();
    },
  };
}
