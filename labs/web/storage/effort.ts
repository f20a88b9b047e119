/** What it took to pass an exercise or a quiz. It stops changing at the first pass. */

export interface Effort {
  /** Checks that reached a verdict or the time limit, the passing one included. */
  attempts?: number;
  /** How many hints were opened. */
  hints?: number;
  /** When the solution was first opened. Absent unless that came before the pass. */
  solutionSeen?: number;
  /** Why the last failed check failed, in Arabic, with code between backticks. */
  lastFailure?: { message: string; at: number };
  passedAt?: number;
}

export const LONGEST_FAILURE = 500;
const LAST_DATE = 8.64e15;

export function isTime(value: unknown): value is number {
  return typeof value === "number" && Math.abs(value) < LAST_DATE;
}

/** A field that is not what it should be is left out, since it must not cost anyone their code. */
export function readEffort(value: Record<string, unknown>): Effort {
  const count = (n: unknown) => (Number.isSafeInteger(n) && Number(n) > 0 ? Number(n) : undefined);
  const time = (at: unknown) => (isTime(at) ? at : undefined);
  const { message, at } = Object(value.lastFailure);
  const failed = typeof message === "string" && isTime(at);
  return {
    attempts: count(value.attempts),
    hints: count(value.hints),
    solutionSeen: time(value.solutionSeen),
    lastFailure: failed ? { message: message.slice(0, LONGEST_FAILURE), at } : undefined,
    passedAt: time(value.passedAt),
  };
}

/** Counts are not added: two copies share their past, and importing twice must change nothing. */
export function mergeEffort(one: Effort, other: Effort): Effort {
  const pick = (choose: typeof Math.max, field: Exclude<keyof Effort, "lastFailure">) => {
    const known = [one[field], other[field]].filter((value) => value !== undefined);
    return known.length > 0 ? choose(...known) : undefined;
  };
  const [seen, passedAt] = [pick(Math.min, "solutionSeen"), pick(Math.min, "passedAt")];
  const failedLater = (other.lastFailure?.at ?? 0) > (one.lastFailure?.at ?? 0);
  return {
    attempts: pick(Math.max, "attempts"),
    hints: pick(Math.max, "hints"),
    solutionSeen: seen && passedAt && seen > passedAt ? undefined : seen,
    lastFailure: (failedLater ? other : one).lastFailure,
    passedAt,
  };
}
