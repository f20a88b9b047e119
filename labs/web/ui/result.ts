/** What labkit returns for a run or a check, and the drawing of a check's verdict. */

import type { TraceView } from "../trace/types";
import { h, richText } from "./dom";
import type { PythonError } from "./error";
import { icon } from "./icons";
import { codeBlock, outputText } from "./output";

export interface Result {
  state: "done" | "passed" | "failed" | "error";
  output: string;
  error: PythonError | null;
  failure: CheckFailure | null;
  report: Skill[];
  traces: TraceView[];
  /** How many further loops ran and were left undrawn. */
  more_traces?: number;
  /** Why a real model's last request failed, when the code went on regardless. */
  model_failure?: string;
}

interface CheckFailure {
  message: string;
  given: string | null;
  expected: string | null;
  got: string | null;
}

interface Skill {
  skill: string;
  passed: number;
  total: number;
  notes: string[];
}

/** One line for the record, or undefined for a pass. */
export function whyFailed({ state, failure, error }: Result): string | undefined {
  if (state === "passed") return undefined;
  return failure?.message ?? (error ? `\`${error.kind}\`: ${error.explanation}` : "");
}

export function passedView(): HTMLElement {
  return h(
    "div",
    { class: "is-verdict", "data-tone": "good" },
    h("p", { class: "is-verdict__title" }, icon("done"), "أحسنت! اجتاز حلّك كل الفحوص."),
  );
}

export function checkFailureView(failure: CheckFailure): HTMLElement {
  const facts: [string, string | null][] = [
    ["المُدخَل", failure.given],
    ["المتوقَّع", failure.expected],
    ["الناتج", failure.got],
  ];
  const rows = facts.flatMap(([name, value]) =>
    value === null ? [] : [h("dt", {}, name), h("dd", {}, codeBlock(outputText(value)))],
  );
  return h(
    "div",
    { class: "is-verdict", "data-tone": "warn" },
    h("p", { class: "is-verdict__title" }, icon("cross"), "لم يجتز حلّك الفحص بعد"),
    h("p", {}, richText(failure.message)),
    rows.length > 0 && h("dl", { class: "is-verdict__facts" }, ...rows),
  );
}

export function reportView(report: Skill[]): HTMLElement {
  return h(
    "div",
    { class: "is-report" },
    h("p", { class: "is-verdict__title" }, "تقرير المهارات"),
    ...report.map(skillView),
  );
}

function skillView({ skill, passed, total, notes }: Skill): HTMLElement {
  const whole = passed === total;
  return h(
    "div",
    { class: "is-report__skill", "data-tone": whole ? "good" : "warn" },
    h("strong", {}, icon(whole ? "done" : "cross"), h("span", {}, richText(skill))),
    h("span", {}, `${passed} من ${total}`),
    h("progress", { value: passed, max: total, "aria-hidden": "true" }),
    ...notes.map((text) => h("p", {}, richText(text))),
  );
}
