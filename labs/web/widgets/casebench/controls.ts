/** Starts, stops and resumes a run, on whichever model is switched on. */

import { currentModel, modelBar, modelButton, onModelChange } from "../../real-model";
import { callPython } from "../../runtime/python";
import { button, fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { createStatus } from "../../ui/status";
import { field, muted, row, stack } from "../workbench/pieces";
import { askReal, askSimulated } from "./asking";
import type { Runs } from "./runs";
import type { Answer, Draft, Plan, Review } from "./types";

interface Handlers {
  draft(): Draft;
  runs: Runs;
  setState(state: string): void;
  /** The model or the repeats are other than those that were reviewed. */
  changed(): void;
  finished(): Promise<void>;
}

const STOPPED = "أُوقف القياس، وبقي ما تم منه.";
const NOT_KEPT = "التقرير أكبر من أن يُحفظ في المتصفح. نزّله قبل أن تغلق الصفحة.";

function numbers(role: string, values: number[], chosen: number): HTMLSelectElement {
  const options = values.map((one) => h("option", { selected: one === chosen }, String(one)));
  return h("select", { class: "is-input", "data-role": role }, ...options);
}

function timeLeft(seconds: number): string {
  return seconds < 60 ? "بقي أقل من دقيقة" : `الدقائق الباقية نحو ${Math.round(seconds / 60)}`;
}

export function runControls(handlers: Handlers, signal: AbortSignal) {
  const { runs } = handlers;
  const status = createStatus();
  const repeats = numbers("repeats", [1, 2, 3, 5, 10, 20], 1);
  const concurrency = numbers("concurrency", [1, 2, 4, 8], 4);
  const cost = muted();
  cost.dataset.role = "requests";
  const real = stack(
    row(field("المحاولات لكل حالة", repeats), field("طلبات في وقت واحد", concurrency)),
    cost,
  );
  const primary = { class: "is-button is-button--primary", "data-action": "run" };
  const start = iconButton("play", "", () => run(false), primary);
  const label = start.appendChild(h("span"));
  const resume = button("", () => run(true), { "data-action": "resume" });
  const stop = iconButton("stop", "أوقف", () => stopper?.abort(), { "data-action": "stop" });
  const bar = h("progress", { "aria-label": "تقدّم القياس" });
  const amount = muted();
  const progress = h(
    "div",
    { class: "is-casebench__progress", "data-role": "progress" },
    bar,
    amount,
  );
  const messages = h("div", { class: "is-workbench__stack", role: "status" });
  let stopper: AbortController | null = null;
  let reviewed: Review | null = null;

  /** Python needs no key to count or to plan. */
  function choice() {
    const model = currentModel();
    const settings = model && { address: model.address, model: model.model };
    return { settings, repeats: model ? Number(repeats.value) : 1 };
  }

  function draw(): void {
    const isReal = Boolean(currentModel());
    const count = isReal && reviewed ? ` (الطلبات: ${reviewed.requests})` : "";
    label.textContent = isReal ? `قِس على نموذجك${count}` : "قِس";
    // Requests may cost money, so none is sent before their number is on the button.
    start.disabled = isReal && !reviewed?.requests;
    start.hidden = stopper !== null;
    stop.hidden = stopper === null;
    resume.hidden = stopper !== null || !reviewed?.left;
    resume.textContent = `أكمل (الطلبات: ${reviewed?.left})`;
    real.hidden = !isReal || stopper !== null;
    cost.textContent =
      "العدد على الزر هو أكثر ما يُرسل، عدا إعادة ما يتعثر. ومع كل طلب أدواتك كلها.";
  }

  async function carryOut(draft: Draft, plan: Plan, stopping: AbortSignal): Promise<string> {
    const [began, total, settings] = [performance.now(), plan.jobs.length, currentModel()];
    function show(done: number): void {
      const seconds = (performance.now() - began) / 1000;
      const left =
        done >= 10 && seconds > 5 ? `، ${timeLeft((seconds * (total - done)) / done)}` : "";
      Object.assign(bar, { max: total, value: done });
      progress.dataset.done = String(done);
      amount.textContent = `${done} من ${total}${left}`;
    }
    show(0);
    progress.hidden = false;
    const asking = { draft, plan, signal: stopping, progress: show };
    const why = await (settings
      ? askReal(asking, settings, Number(concurrency.value))
      : askSimulated(asking));
    progress.hidden = true;
    const isCut = Number(progress.dataset.done) < total;
    plan.run.stopped = why ? `توقف القياس. ${why}` : isCut ? STOPPED : null;
    fill(messages, !runs.save() && note("warn", NOT_KEPT));
    return why ? "error" : isCut ? "stopped" : "done";
  }

  async function run(isResumed: boolean): Promise<void> {
    if (stopper) return;
    const draft = structuredClone(handlers.draft());
    stopper = new AbortController();
    handlers.setState("loading");
    fill(messages);
    status.start();
    draw();
    stop.focus({ preventScroll: true });
    const outcome = await callPython<Answer<Plan>>(
      "labkit.casebench.running:plan",
      { draft, ...choice(), resume: isResumed ? runs.last() : null },
      { signal: stopper.signal, timeLimit: 90, onEvent: status.onEvent },
    );
    status.finish(outcome, () => run(isResumed));
    let state = !outcome.ok && outcome.reason === "stopped" ? "stopped" : "error";
    if (outcome.ok && outcome.value.error === null) {
      handlers.setState("running");
      runs.add(outcome.value.run, isResumed);
      state = await carryOut(draft, outcome.value, stopper.signal);
      if (!signal.aborted) await handlers.finished();
    } else if (outcome.ok) {
      fill(messages, note("bad", outcome.value.error ?? ""));
    }
    const hadFocus = document.activeElement === stop;
    stopper = null;
    draw();
    if (hadFocus) start.focus({ preventScroll: true });
    handlers.setState(state);
  }

  repeats.addEventListener("change", handlers.changed);
  onModelChange(() => {
    stopper?.abort();
    handlers.changed();
  }, signal);
  signal.addEventListener("abort", () => stopper?.abort());
  window.addEventListener("pagehide", () => stopper && runs.save(), { signal });
  progress.hidden = true;
  draw();
  return {
    element: stack(
      modelBar(signal),
      real,
      row(start, resume, stop, modelButton(signal)),
      status.element,
      progress,
      messages,
    ),
    choice,
    isRunning: () => stopper !== null,
    /** null while an edit is still to be reviewed. */
    review(next: Review | null): void {
      if (next) messages.querySelector("[data-tone=bad]")?.remove();
      reviewed = next;
      draw();
    },
  };
}
