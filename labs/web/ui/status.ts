/** Draws what Python is doing: loading with progress, running, or failed with a retry. */

import type { Outcome, RuntimeEvent } from "../runtime/python";
import { button, fill, h, richText } from "./dom";
import { note } from "./note";

export type Failure = Extract<Outcome<unknown>, { ok: false }>;

export interface Status {
  element: HTMLElement;
  /** Pass as `onEvent`. Output events are ignored. */
  onEvent(event: RuntimeEvent): void;
  /** Clears on success; otherwise says why, and offers `retry` where it could help. */
  finish(outcome: Outcome<unknown>, retry?: () => void): void;
  /** Shows that work has begun, before any event has come. */
  start(label?: string): void;
  clear(): void;
}

export function createStatus(): Status {
  const element = h("div", { class: "is-status", role: "status" });
  const text = h("span");
  // Hidden from screen readers, which would otherwise read out every percent.
  const amount = h("span", { class: "is-status__amount", "aria-hidden": "true" });
  const bar = h("progress", { "aria-hidden": "true" });
  const busy = h("div", { class: "is-status__busy" }, text, amount, bar);
  let shown = "";

  function show(label: string, loaded = 0, total = 0): void {
    if (label !== shown) fill(text, richText(label));
    shown = label;
    const share = total > 0 ? Math.min(loaded / total, 1) : null;
    amount.textContent = share === null ? "" : `${Math.floor(share * 100)}%${size(total)}`;
    if (share === null) bar.removeAttribute("value");
    else bar.value = share;
    if (busy.parentNode !== element) fill(element, busy);
  }

  return {
    element,
    start: (label = "يجري تجهيز بايثون…") => show(label),
    clear: () => fill(element),
    onEvent(event) {
      if (event.type === "loading") show(event.label, event.loaded, event.total);
      if (event.type === "running")
        show(event.waiting ? "ننتظر رد النموذج الحقيقي…" : "يجري التشغيل…");
    },
    finish: (outcome, retry) => fill(element, !outcome.ok && failureView(outcome, retry)),
  };
}

export function wasInterrupted(failure: Failure): boolean {
  return failure.reason === "stopped" || failure.reason === "timeout";
}

export function failureView(failure: Failure, retry?: () => void): HTMLElement {
  if (wasInterrupted(failure)) return note("warn", failure.message);
  const again = retry && button("أعد المحاولة", retry, { "data-action": "retry" });
  return note("bad", failure.message, again);
}

function size(bytes: number): string {
  return bytes < 100_000 ? "" : ` من ${(bytes / 1e6).toFixed(1)} ميغابايت`;
}
