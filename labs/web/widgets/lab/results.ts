/** Everything that a run shows: its printed text, its verdict and its traces. */

import { type TraceView, traceView } from "../../trace";
import { button, fill, h } from "../../ui/dom";
import { errorView } from "../../ui/error";
import { note } from "../../ui/note";
import { checkFailureView, passedView, type Result, reportView } from "../../ui/result";
import { type Failure, failureView } from "../../ui/status";
import { createPrinted } from "./printed";
import { REPORTED } from "./stages";

type DecideIn = (trace: TraceView, callId: string, approved: boolean) => void;

const TRACES_AT_FIRST = 3;
const SPOKEN_OUTPUT = 300;
const STALE = {
  passed: "تغيّرت الشيفرة بعد آخر فحص. إنجازك محفوظ، وهذه الشيفرة لم تُفحص بعد.",
  failed: "تغيّرت الشيفرة بعد هذا الفحص. افحصها من جديد.",
};

export function createResults(raises: string | null) {
  const printed = createPrinted();
  const verdict = h("div");
  const remarks = h("div");
  const traces = h("div", { class: "is-lab__traces" });
  const spoken = h("div", { class: "is-visually-hidden", role: "status", "data-role": "spoken" });
  const stale = h("div", { "data-role": "stale" });
  const output = h("div", { "data-role": "output" }, printed.element, stale, verdict);
  let passed: HTMLElement | false = false;
  const element = h(
    "div",
    { class: "is-lab__results" },
    output,
    printed.shortened,
    remarks,
    traces,
  );

  function clear(): void {
    printed.set("");
    for (const area of [stale, verdict, remarks, traces, spoken]) fill(area);
    passed = false;
  }

  /** A failure stays in view, as the learner is mending it. A pass does not. */
  function markStale(isStale: boolean): void {
    if (isStale === stale.hasChildNodes()) return;
    fill(stale, isStale && note(null, passed ? STALE.passed : STALE.failed));
    if (!passed) return;
    if (isStale) passed.remove();
    else verdict.prepend(passed);
    verdict.querySelector(".is-report")?.toggleAttribute("hidden", isStale);
    if (isStale) fill(spoken);
  }

  function drawTraces(all: TraceView[], decide?: DecideIn, count = TRACES_AT_FIRST): void {
    const views = all
      .filter((trace, index) => index < count || trace.stop === "pending")
      .map((trace) => traceView(trace, decide?.bind(null, trace)));
    const label = `اعرض بقية السجلات (${all.length - views.length})`;
    const more = button(label, () => drawTraces(all, decide, all.length));
    fill(traces, ...views, views.length < all.length && more);
  }

  /** Without `decide` the result is one from an earlier visit, whose calls can't be resumed. */
  function show(result: Result, decide?: DecideIn): void {
    const { state, output, error, failure, report, more_traces: undrawn = 0 } = result;
    printed.set(output);
    passed = state === "passed" && passedView();
    fill(
      verdict,
      passed,
      failure && checkFailureView(failure),
      error && errorView(error),
      report.length > 0 && reportView(report),
    );
    if (failure || state === "passed") {
      element.dispatchEvent(new CustomEvent(REPORTED, { bubbles: true, detail: report }));
    }
    const isSilent = state === "done" && !output && result.traces.length === 0;
    const isIntended = error !== null && error.kind === raises;
    fill(
      remarks,
      result.model_failure && note("warn", result.model_failure),
      isSilent && note(null, "انتهى التشغيل ولم تطبع الشيفرة شيئًا. استعمل `print` لترى قيمة."),
      isIntended && note(null, "هذا الخطأ مقصود، فالمثال كُتب ليريك إياه."),
      undrawn > 0 && note(null, `رُسمت الحلقات الأولى فقط. عدد ما لم يُرسم: ${undrawn}.`),
    );
    drawTraces(result.traces, decide);
    if (decide) spoken.textContent = summary(result).replaceAll("`", "");
  }

  /** Keeps what was printed before the run was cut short. */
  function showFailure(failure: Failure, retry: () => void): void {
    printed.flush();
    fill(verdict, failureView(failure, retry));
    spoken.textContent = failure.message.replaceAll("`", "");
  }

  /** What the learner should see first. */
  const headline = () => (verdict.hasChildNodes() ? verdict : element);

  return { element, headline, spoken, clear, print: printed.append, show, showFailure, markStale };
}

function summary({ state, output, error, failure, traces }: Result): string {
  if (state === "passed") return "أحسنت! اجتاز حلّك كل الفحوص.";
  if (failure) return `لم يجتز حلّك الفحص. ${failure.message}`;
  if (error) return `خطأ${error.line ? ` في السطر ${error.line}` : ""}. ${error.explanation}`;
  const waits = traces.some((trace) => trace.stop === "pending") ? " استدعاء ينتظر موافقتك." : "";
  return `انتهى التشغيل.${waits} ${output.slice(0, SPOKEN_OUTPUT)}`;
}
