import { type CallOptions, callPython, type Outcome } from "./python";

/** Calls Python for the newest request only. Stopping a stale call would cost a new worker. */
export function newestCall<T>(target: string) {
  let running: Promise<unknown> = Promise.resolve();
  let newest = 0;
  return async (args: object, options: CallOptions): Promise<Outcome<T> | null> => {
    const mine = ++newest;
    const call = running.then(() =>
      mine === newest ? callPython<T>(target, args, options) : null,
    );
    running = call;
    const outcome = await call;
    return mine === newest ? outcome : null;
  };
}
