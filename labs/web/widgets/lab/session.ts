/** Runs a lab's jobs one at a time, and keeps its state and results in step with them. */

import { onModelChange, type RealModel } from "../../real-model";
import type { RuntimeEvent } from "../../runtime/python";
import { noteAttempt } from "../../storage/noting";
import { LARGEST_VIEW, loadView, saveView } from "../../storage/view";
import type { TraceView } from "../../trace";
import { type Result, whyFailed } from "../../ui/result";
import { createStatus, wasInterrupted } from "../../ui/status";
import { NOT_DOWNLOADED } from "../../ui/work";
import { createResults } from "./results";
import { isOnScreen, reveal, revealStart } from "./reveal";
import { type Job, modelFor, runJob } from "./run";
import type { LabSource } from "./source";
import type { Work } from "./work";

export type LabState = Result["state"] | "idle" | "loading" | "running" | "stopped";

interface LastRun {
  last: { code: string; result: Result } | null;
}

export function createSession(
  source: LabSource,
  work: Work,
  setState: (state: LabState) => void,
  leaving: AbortSignal,
) {
  const { id, revision } = source;
  const status = createStatus();
  const results = createResults(source.raises);
  let running: AbortController | null = null;
  let last: LastRun["last"] = null;
  let wasCutShort = false;
  let closeStepper = () => {};
  /** The real model of the last run, which also answers after an approval. */
  let model: RealModel | null = null;

  function onEvent(event: RuntimeEvent): void {
    status.onEvent(event);
    if (event.type === "output") results.print(event.text);
    else setState(event.type);
  }

  async function start(job: Job): Promise<void> {
    if (running) return;
    const previous = last;
    const code = job.action === "decide" ? (previous?.code ?? "") : job.code;
    if (job.action !== "decide") {
      clear();
      model = modelFor(job);
    }
    running = new AbortController();
    setState("loading");
    status.start();
    if (job.action !== "decide") reveal(status.element);
    const outcome = await runJob(job, model, { onEvent, signal: running.signal });
    running = null;
    if (leaving.aborted) return;
    status.clear();
    wasCutShort = !outcome.ok;
    if (!outcome.ok) {
      if (job.action === "check" && outcome.reason === "timeout") noteAttempt(id, outcome.message);
      results.showFailure(outcome, () => start(job.action === "decide" ? job : withCode(job)));
      setState(wasInterrupted(outcome) ? "stopped" : "error");
      revealResult(code);
      return;
    }
    const resumes = job.action === "decide" && previous;
    const result = resumes ? continued(previous.result, outcome.value) : outcome.value;
    if (job.action === "check") noteAttempt(id, whyFailed(result));
    if (result.state === "passed") work.recordPass(code);
    remember({ code, result });
    results.show(result, decide);
    if (code === work.editor.getText()) work.editor.markLine(result.error?.line ?? null);
    showStanding();
    if (resumes) focusTrace();
    else revealResult(code);
  }

  /** Unless the learner has gone back to typing, or on to read, while they waited. */
  function revealResult(code: string): void {
    const lab = results.element.parentElement;
    if (lab && isOnScreen(lab) && code === work.editor.getText()) revealStart(results.headline());
  }

  async function step(): Promise<void> {
    if (running) return;
    const code = work.editor.getText();
    clear();
    running = new AbortController();
    setState("loading");
    status.start();
    reveal(status.element);
    const stepping = await import("./stepping").catch(() => work.refuse(NOT_DOWNLOADED));
    const outcome = await stepping?.stepThrough(work.editor, code, {
      // The stepper shows what was printed, each piece at its step.
      onEvent: (event) => event.type === "output" || onEvent(event),
      signal: running.signal,
    });
    running = null;
    if (leaving.aborted) return;
    status.clear();
    wasCutShort = outcome?.ok === false;
    if (outcome?.ok === false) {
      results.showFailure(outcome, step);
      setState(wasInterrupted(outcome) ? "stopped" : "error");
    } else if (typeof outcome?.value === "object") {
      results.show(outcome.value, decide);
      work.editor.markLine(outcome.value.error?.line ?? null);
      setState(outcome.value.state);
    } else {
      if (outcome) closeStepper = outcome.value;
      return showStanding();
    }
    revealResult(code);
  }

  /** A verdict speaks of the code that was checked, which the editor may no longer hold. */
  function showStanding(): void {
    const state = last?.result.state ?? (work.holdsPassingCode() ? "passed" : "idle");
    const isVerdict = state === "passed" || state === "failed";
    const isStale = isVerdict && last !== null && last.code !== work.editor.getText();
    results.markStale(isStale);
    setState(isStale && state === "passed" ? "idle" : state);
  }

  function withCode<Kind extends Job>(job: Kind): Kind {
    return { ...job, code: work.editor.getText() };
  }

  function decide(trace: TraceView, callId: string, approved: boolean): void {
    void start({ action: "decide", traceId: trace.id, callId, approved });
  }

  /** The button that was pressed is gone, so the keyboard moves to the step that followed. */
  function focusTrace(): void {
    results.element.querySelector<HTMLElement>("[aria-current=step]")?.focus();
  }

  function remember(run: LastRun["last"]): void {
    last = run;
    const isLarge = run !== null && JSON.stringify(run).length > LARGEST_VIEW / 2;
    const kept = isLarge ? { ...run, result: { ...run.result, traces: [] } } : run;
    saveView<LastRun>(id, revision, { last: kept });
  }

  function clear(): void {
    if (last) remember(null);
    closeStepper();
    results.clear();
    work.editor.markLine(null);
  }

  /** Shows the last result again, if it belongs to the code now in the editor. */
  function restore(): void {
    showStanding();
    const saved = loadView<LastRun>(id, revision).last;
    if (saved?.code !== work.editor.getText()) return;
    try {
      results.show(saved.result);
      last = saved;
      showStanding();
    } catch {
      // A damaged view is worth nothing, and must not take the lab down with it.
      results.clear();
    }
  }

  const stop = () => running?.abort();
  leaving.addEventListener("abort", stop);
  // Once a model is switched off, nothing more is sent to it: not even after an approval.
  onModelChange(() => {
    if (!model) return;
    model = null;
    if (running) stop();
    else if (last) results.show(last.result);
  }, leaving);
  return {
    elements: [status.element, results.element, results.spoken],
    start,
    step,
    stop,
    restore,
    codeChanged: () => running || wasCutShort || showStanding(),
    clear() {
      if (running) return;
      clear();
      wasCutShort = false;
      showStanding();
    },
  };
}

/** A run's result after one of its pending calls was decided. */
function continued(run: Result, decision: Result): Result {
  const updated = (trace: TraceView) => decision.traces.find(({ id }) => id === trace.id) ?? trace;
  const { state, error } = decision.error ? decision : run;
  return {
    ...run,
    state,
    error,
    output: run.output + decision.output,
    traces: run.traces.map(updated),
  };
}
