/** Requests to one sandboxed worker, one at a time. Any failure ends the worker. */

import * as failures from "../runtime/failures";
import type { Frame } from "./frame";
import type { SandboxReply, SandboxRequest } from "./protocol";

export const START_SECONDS = 120;
const UNSEALED =
  "لا يعزل هذا المتصفح الشيفرة كما يجب، فلم نشغّل شيئًا. افتح الصفحة في نسخة حديثة من Chrome أو Firefox.";

export class MissingPack extends Error {
  constructor(readonly file: string) {
    super(file);
  }
}

export interface Line {
  ask(request: SandboxRequest, seconds: number): Promise<unknown>;
  end(): void;
  ended(): boolean;
}

export function connect(worker: ReturnType<Frame["spawn"]>, signal: AbortSignal): Line {
  let ended = false;

  function end(): void {
    if (!ended) worker.end();
    ended = true;
  }

  async function ask(request: SandboxRequest, seconds: number): Promise<unknown> {
    const calling = request.type === "call";
    const answered = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      const reply = await new Promise<SandboxReply>((resolve, reject) => {
        const stop = () => reject(failures.stopped());
        if (signal.aborted) return stop();
        signal.addEventListener("abort", stop, { signal: answered.signal });
        const overdue = calling ? failures.timedOut(seconds) : failures.startStalled();
        timer = setTimeout(reject, seconds * 1000, overdue);
        worker.port.onmessage = ({ data }) => resolve(data);
        worker.port.postMessage(request);
      });
      if (reply?.type !== "done") throw errorIn(reply, calling);
      if (reply.spent) end();
      return reply.value;
    } catch (error) {
      end();
      throw error;
    } finally {
      clearTimeout(timer);
      answered.abort();
    }
  }

  return { ask, end, ended: () => ended };
}

/** Once a guest's code has run, a reply may be anything. */
function errorIn(reply: Exclude<SandboxReply, { type: "done" }>, calling: boolean): Error {
  if (reply?.type === "lacks") return new MissingPack(reply.file);
  if (reply?.type === "unsealed") return new failures.Failure("startup", UNSEALED);
  const detail = typeof reply?.detail === "string" ? reply.detail.slice(0, 200) : "";
  if (!calling) return failures.cannotStart(detail);
  return reply?.cause === "memory" ? failures.outOfMemory() : failures.crashed(detail);
}
