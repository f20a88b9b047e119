/** Calls a function of labkit.real_model.jobs, and words the model's failure if there was one. */

import { type CallOptions, callPython, type Outcome } from "../runtime/python";
import { explainFailure, type ModelFailure } from "./failure";
import type { RealModel } from "./state";

export interface Answered<Value, Failure = string> {
  /** Null if the failure left nothing to show. */
  value: Value | null;
  failure: Failure | null;
}

export async function callWithModel<Value>(
  settings: RealModel,
  job: "run" | "decide" | "perform",
  args: object,
  options: CallOptions,
): Promise<Outcome<Answered<Value>>> {
  const target = `labkit.real_model.jobs:${job}`;
  const all = { ...args, settings };
  const outcome = await callPython<Answered<Value, ModelFailure>>(target, all, options);
  if (!outcome.ok) return outcome;
  const { value, failure } = outcome.value;
  return { ok: true, value: { value, failure: failure && (await explainFailure(failure)) } };
}
