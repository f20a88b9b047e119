/** Adds to a lab's effort as the learner works. */

import { type Effort, LONGEST_FAILURE } from "./effort";
import { peekLab, saveLab } from "./index";

function note(id: string, change: (before: Effort) => Effort): void {
  const record = peekLab(id);
  if (!record?.passed) saveLab(id, change(record ?? {}));
}

/** A pass has no `failure`, and is noted before `passed` is saved. */
export function noteAttempt(id: string, failure?: string): void {
  const at = Date.now();
  const outcome =
    failure === undefined
      ? { passedAt: at }
      : { lastFailure: { message: failure.slice(0, LONGEST_FAILURE), at } };
  note(id, ({ attempts = 0 }) => ({ attempts: attempts + 1, ...outcome }));
}

export function noteHints(id: string, opened: number): void {
  note(id, ({ hints = 0 }) => ({ hints: Math.max(hints, opened) }));
}

export function noteSolution(id: string): void {
  note(id, ({ solutionSeen = Date.now() }) => ({ solutionSeen }));
}
