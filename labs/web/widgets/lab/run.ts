/** The one way from a lab to Python. */

import { callPython, type Outcome, type RuntimeEvent } from "../../runtime/python";
import type { Result } from "../../ui/result";

export type Job =
  | { action: "run"; code: string }
  | { action: "check"; code: string; check: string }
  | { action: "decide"; traceId: string; callId: string; approved: boolean };

export function runJob(
  job: Job,
  watching: { onEvent: (event: RuntimeEvent) => void; signal: AbortSignal },
): Promise<Outcome<Result>> {
  switch (job.action) {
    case "run":
      return callPython("labkit.runner:run", { code: job.code }, { ...watching, code: job.code });
    case "check": {
      const { code, check } = job;
      const options = { ...watching, code: `${code}\n${check}` };
      return callPython("labkit.grading:grade", { code, check }, options);
    }
    case "decide": {
      const decision = { trace_id: job.traceId, call_id: job.callId, approved: job.approved };
      return callPython("labkit.traces:decide", decision, watching);
    }
  }
}
