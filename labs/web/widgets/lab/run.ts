/** The one way from a lab to Python. */

import { callWithModel, currentModel, type RealModel } from "../../real-model";
import { type CallOptions, callPython, type Outcome } from "../../runtime/python";
import type { Result } from "../../ui/result";
import { usesProvider } from "./sdks";

export type Job =
  | { action: "run"; code: string }
  | { action: "check"; code: string; check: string }
  | { action: "decide"; traceId: string; callId: string; approved: boolean };

/** Whether the code names the simulated model or one of its adapters, or speaks to a provider. */
export function usesModel(code: string): boolean {
  return code.includes("Simulated") || usesProvider(code);
}

/** The real model that answers a new job, if any. A check never has one. */
export function modelFor(job: Job): RealModel | null {
  return job.action === "run" && usesModel(job.code) ? currentModel() : null;
}

export async function runJob(
  job: Job,
  model: RealModel | null,
  watching: CallOptions,
): Promise<Outcome<Result>> {
  if (job.action === "check") {
    const { code, check } = job;
    const options = { ...watching, code: `${code}\n${check}` };
    return callPython("labkit.grading:grade", { code, check }, options);
  }
  const [target, args, options] =
    job.action === "run"
      ? ["labkit.runner:run", { code: job.code }, { ...watching, code: job.code }]
      : [
          "labkit.runner:decide",
          { trace_id: job.traceId, call_id: job.callId, approved: job.approved },
          watching,
        ];
  if (!model) return callPython(target, args, options);

  const outcome = await callWithModel<Result>(model, job.action, args, options);
  if (!outcome.ok) return outcome;
  const { value, failure } = outcome.value;
  if (!value) return { ok: false, reason: "crashed", message: failure ?? "" };
  return { ok: true, value: failure ? withFailure(value, failure) : value };
}

/** The model's failure explains the error, or is told by itself if the code caught it. */
function withFailure(result: Result, failure: string): Result {
  if (result.error?.kind !== "RemoteError") return { ...result, model_failure: failure };
  return { ...result, error: { ...result.error, explanation: failure } };
}
