/** Carries out a plan, and writes each attempt into its run as it arrives. */

import { explainFailure, type ModelFailure, type RealModel } from "../../real-model";
import { callPython } from "../../runtime/python";
import type { Attempt, Draft, Plan } from "./types";

interface Request {
  url: string;
  headers: Record<string, string>;
  body: string;
  timeout: number;
  pause: number;
}

interface Finished {
  attempt: Attempt;
  failure: ModelFailure | null;
  is_lasting: boolean;
}

export interface Asking {
  draft: Draft;
  plan: Plan;
  signal: AbortSignal;
  progress(done: number): void;
}

/** More than fit in one of Python's steps, and few enough to send again and again. */
const BATCH = 100;
const STEP = { timeLimit: 90 };

function prepared({ draft: { cases, ...setup }, plan, progress }: Asking) {
  const results = new Map(plan.run.results.map((result) => [result.number, result]));
  let done = 0;
  return {
    setup: JSON.stringify(setup),
    caseOf: (number: number) => cases[number - 1],
    record(number: number, attempt: Attempt): void {
      results.get(number)?.attempts.push(attempt);
      progress(++done);
    },
  };
}

/** Why it ended early, if not by Stop. That waits for a step's end, which spares the worker. */
export async function askSimulated(asking: Asking): Promise<string | null> {
  const { setup, caseOf, record } = prepared(asking);
  const jobs = [...asking.plan.jobs];
  while (jobs.length && !asking.signal.aborted) {
    const args = { setup, cases: jobs.slice(0, BATCH).map(caseOf) };
    const outcome = await callPython<Attempt[]>("labkit.casebench.running:simulate", args, STEP);
    if (!outcome.ok) return outcome.message;
    for (const attempt of outcome.value) record(jobs.shift() ?? 0, attempt);
  }
  return null;
}

/** The same for a real model, with at most `concurrency` requests under way. */
export async function askReal(
  asking: Asking,
  settings: RealModel,
  concurrency: number,
): Promise<string | null> {
  const { setup, caseOf, record } = prepared(asking);
  const jobs = [...asking.plan.jobs];
  const halting = new AbortController();
  const { signal } = halting;
  asking.signal.addEventListener("abort", () => halting.abort());
  let failures = 0;
  let why: string | null = null;

  function halt(reason: string): null {
    why ??= reason;
    halting.abort();
    return null;
  }

  async function play(number: number): Promise<Finished | null> {
    const replies: object[] = [];
    const args = { setup, case: caseOf(number), settings, replies, origin: location.origin };
    for (;;) {
      const target = "labkit.casebench.real:advance";
      const outcome = await callPython<Finished | { request: Request }>(target, args, STEP);
      if (!outcome.ok) return halt(outcome.message);
      if ("attempt" in outcome.value) return outcome.value;
      const reply = await send(outcome.value.request, signal);
      if (!reply) return null;
      replies.push(reply);
    }
  }

  async function lane(): Promise<void> {
    while (jobs.length && !signal.aborted) {
      const number = jobs.shift() ?? 0;
      const finished = await play(number);
      if (!finished) return;
      const { attempt, failure, is_lasting } = finished;
      record(number, attempt);
      failures = attempt.verdict === "failed" ? failures + 1 : 0;
      if (signal.aborted || !(is_lasting || failures >= asking.plan.patience)) continue;
      halting.abort();
      halt(failure ? await explainFailure(failure) : attempt.reason);
    }
  }

  if (!asking.signal.aborted) await Promise.all(Array.from({ length: concurrency }, lane));
  return why;
}

/** Null if it was stopped. A status of 0 is no reply. */
async function send(request: Request, signal: AbortSignal): Promise<object | null> {
  const { url, headers, body, timeout, pause } = request;
  if (pause) await sleep(pause, signal);
  if (signal.aborted) return null;
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = setTimeout(end, 1000 * timeout);
  signal.addEventListener("abort", end);
  try {
    const reply = await fetch(url, {
      method: "POST",
      headers,
      body,
      signal: ending.signal,
      credentials: "omit",
      redirect: "error", // The key goes to the learner's address and to no other.
    });
    const retry_after = reply.headers.get("retry-after");
    return { status: reply.status, text: await reply.text(), retry_after };
  } catch {
    return signal.aborted ? null : { status: 0, late: ending.signal.aborted };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", end);
  }
}

function sleep(seconds: number, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(null);
    setTimeout(resolve, 1000 * seconds);
    signal.addEventListener("abort", resolve, { once: true });
  });
}
