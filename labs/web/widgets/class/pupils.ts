/** The class as data: a pupil's file, what it claims, and what regrading found. */

import type { Progress } from "../../storage/file";
import { randomId } from "../../storage/learner";
import type { LabRecord } from "../../storage/record";

export const MOST_PUPILS = 1000;

/** The result of checking a pupil's code here. */
export interface Verdict {
  /** Of the exercise, when it was checked. */
  revision: string;
  passed: boolean;
  /** Why it failed, in Arabic, with code between backticks. */
  message?: string;
}

export interface Pupil {
  key: string;
  /** The learner's own id. A version 1 file has none. */
  id: string | null;
  name: string;
  file: string;
  exported: number | null;
  labs: Map<string, LabRecord>;
  verdicts: Map<string, Verdict>;
}

export type Standing = "verified" | "claimed" | "refuted" | "failed" | "trying" | "untried";

export function pupilFrom(file: string, { learner, exported, labs }: Progress): Pupil {
  // Earlier versions and a widget's data are no part of grading, and most of a file's size.
  const graded = [...labs].map(([id, { earlier, data, ...record }]) => [id, record] as const);
  return {
    key: randomId(),
    id: learner?.id ?? null,
    name: learner?.name ?? "",
    file,
    exported,
    labs: new Map(graded),
    verdicts: new Map(),
  };
}

export function label({ name, file }: Pupil): string {
  return name || file;
}

export function byName(one: Pupil, other: Pupil): number {
  return NAMES.compare(label(one), label(other)) || NAMES.compare(one.id ?? "", other.id ?? "");
}

const NAMES = new Intl.Collator("ar", { numeric: true });

/** The code that passed, then the editor's if it has changed since. Either may earn the pass. */
export function submitted(record?: LabRecord): string[] {
  const codes = [record?.passed ? record.passedCode : "", record?.code];
  return [...new Set(codes)].filter((code): code is string => Boolean(code?.trim()));
}

const GRADER =
  /\b(labkit(\.| import .{0,80})(checks|grading|runner|worker|without)|CheckFailed|_getframe|currentframe|sys\.modules|pyodide|(import|from) (js|gc))\b/;

/** A check shares its interpreter with the code. This points a teacher to it, and is no guard. */
export function mayTamper(record?: LabRecord): boolean {
  return submitted(record).some((code) => GRADER.test(code));
}

export function wasTried(record?: LabRecord): boolean {
  return Boolean(record && (record.passed || record.attempts || record.code !== undefined));
}

/** A verdict on an exercise that has changed since counts for nothing. */
export function verdictOn(pupil: Pupil, lab: { id: string; revision: string }) {
  const verdict = pupil.verdicts.get(lab.id);
  return verdict?.revision === lab.revision ? verdict : undefined;
}

export function standing(pupil: Pupil, lab: { id: string; revision: string }): Standing {
  const record = pupil.labs.get(lab.id);
  const verdict = verdictOn(pupil, lab);
  if (!wasTried(record)) return "untried";
  if (!verdict) return record?.passed ? "claimed" : "trying";
  if (verdict.passed) return "verified";
  return record?.passed ? "refuted" : "failed";
}

export type Admission = { as: "new" | "same" | "older" } | { as: "newer"; pupil: Pupil };

/** How a file stands to the class. A newer one keeps the verdicts on code that is unchanged. */
export function admit(pupils: Iterable<Pupil>, arriving: Pupil): Admission {
  const known = [...pupils].find((pupil) => isSamePupil(pupil, arriving));
  if (!known) return { as: "new" };
  if ((arriving.exported ?? 0) < (known.exported ?? 0)) return { as: "older" };
  if (isSameFile(known, arriving)) return { as: "same" };
  const codeOf = (pupil: Pupil, id: string) => JSON.stringify(submitted(pupil.labs.get(id)));
  const verdicts = [...known.verdicts].filter(([id]) => codeOf(known, id) === codeOf(arriving, id));
  const name = arriving.name || known.name;
  return { as: "newer", pupil: { ...arriving, key: known.key, name, verdicts: new Map(verdicts) } };
}

/** Two names under one id may be two pupils at one computer, and neither's work may be lost. */
function isSamePupil(one: Pupil, other: Pupil): boolean {
  if (!one.id || !other.id) return one.file === other.file && isSameFile(one, other);
  return one.id === other.id && (one.name === other.name || !one.name || !other.name);
}

function isSameFile(one: Pupil, other: Pupil): boolean {
  const content = ({ name, labs }: Pupil) => JSON.stringify([name, ...labs]);
  return one.exported === other.exported && content(one) === content(other);
}
