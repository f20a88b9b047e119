/** Runs the course's checks on pupils' code, in the sandbox, a worker a pupil. */

import { fetchManifest } from "../../runtime/downloads";
import { downloadFailed, Failure } from "../../runtime/failures";
import { librariesFor } from "../../runtime/libraries";
import { type Guest, openSandbox } from "../../sandbox";
import { LONGEST_CODE } from "../../sharing/link";
import { LONGEST_FAILURE } from "../../storage/effort";
import { type Result, whyFailed } from "../../ui/result";
import { siteUrl } from "../../ui/urls";
import { readSource } from "../lab/source";
import { type Pupil, submitted, type Verdict, verdictOn, wasTried } from "./pupils";
import type { Exercise } from "./scope";

const SECONDS = 10;
const FRAMEWORK_SECONDS = 30;
const MOST_WORKERS = 3;
const GRADE = "labkit.grading:grade";
const NO_CODE = "ليس في الملف شيفرة لهذا التمرين.";
const TOO_LONG = `الشيفرة أطول من الحد، وهو ${LONGEST_CODE} حرف.`;
const SKIPPED = "بقيت حلول لم تُفحص، والضغطة التالية تعود إليها.";
const UNREADABLE = "لم يُعد الفحص نتيجة مفهومة.";

export interface Job {
  pupil: Pupil;
  exercises: Exercise[];
}

interface Check {
  source: string;
  /** Python whose imports are what a right answer needs. */
  usual: string;
  seconds: number;
}

/** What has no verdict yet or, when everything has one, everything again. */
export function jobsFor(pupils: Pupil[], exercises: Exercise[]): Job[] {
  const jobs = (isDue: (pupil: Pupil, lab: Exercise) => boolean) =>
    pupils
      .map((pupil) => ({
        pupil,
        exercises: exercises.filter((lab) => wasTried(pupil.labs.get(lab.id)) && isDue(pupil, lab)),
      }))
      .filter((job) => job.exercises.length > 0);
  const waiting = jobs((pupil, lab) => !verdictOn(pupil, lab));
  return waiting.length > 0 ? waiting : jobs(() => true);
}

/** Rejects with a `Failure` when Python cannot start. The caller's signal ends the sandbox. */
export async function regrade(
  jobs: Job[],
  onVerdict: (pupil: Pupil, id: string, verdict: Verdict) => void,
  signal: AbortSignal,
): Promise<void> {
  if (jobs.length === 0) return;
  const checks = await fetchChecks([...new Set(jobs.flatMap((job) => job.exercises))]);
  const code = [...checks.values()].map(({ usual }) => usual).join("\n");
  const newGuest = await openSandbox({ code, imports: [GRADE.replace(":", ".")] }, signal);
  const waiting = jobs.values();
  let skipped: Failure | undefined;

  async function work(): Promise<void> {
    for (const { pupil, exercises } of waiting) {
      const guest = newGuest();
      for (const { id, revision } of exercises) {
        try {
          const codes = submitted(pupil.labs.get(id));
          const message = await failureOf(guest, codes, checks.get(id) as Check);
          onVerdict(pupil, id, { revision, passed: message === undefined, message });
        } catch (error) {
          if (signal.aborted || !(error instanceof Failure)) throw error;
          // One answer's library may be out of reach. That is no verdict, and holds up no other.
          skipped ??= new Failure("startup", `${SKIPPED} ${error.message}`);
        }
      }
      guest.leave();
    }
  }

  const workers = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
  await Promise.all(Array.from({ length: workers }, work));
  if (skipped) throw skipped;
}

/** Undefined when one of the codes passes. */
async function failureOf(guest: Guest, codes: string[], check: Check) {
  let first: string | undefined;
  for (const code of codes) {
    if (code.length > LONGEST_CODE) {
      first ??= TOO_LONG;
      continue;
    }
    const args = { code, check: check.source };
    const outcome = await guest.call<Result>(GRADE, args, code, check.seconds);
    const failure = outcome.ok ? readResult(outcome.value) : outcome.message;
    if (failure === undefined) return undefined;
    first ??= failure;
  }
  return (first ?? NO_CODE).slice(0, LONGEST_FAILURE);
}

/** The pupil's code could have shaped the result. */
function readResult(result: Result): string | undefined {
  try {
    const failure = whyFailed(result);
    return failure === undefined || (failure && typeof failure === "string") ? failure : UNREADABLE;
  } catch {
    return UNREADABLE;
  }
}

/** Checks come from the course's own pages, and never from a pupil's file. */
async function fetchChecks(exercises: Exercise[]): Promise<Map<string, Check>> {
  const manifest = await fetchManifest();
  const pages = new Map<string, Promise<Document>>();
  const entries = exercises.map(async ({ id, url, revision }): Promise<[string, Check]> => {
    if (!pages.has(url)) pages.set(url, fetchPage(url));
    const root = (await pages.get(url))?.querySelector<HTMLElement>(`[data-lab="${id}"]`);
    const lab = root && readSource(root);
    if (!lab?.check || lab.revision !== revision) {
      throw new Failure("startup", "صدرت نسخة أحدث من الدورة. حدّث الصفحة ثم أعد الفحص.");
    }
    const usual = `${lab.check}\n${lab.solution?.code ?? lab.starter}`;
    const isHeavy = librariesFor(manifest, { code: usual }).some(({ framework }) => framework);
    return [id, { source: lab.check, usual, seconds: isHeavy ? FRAMEWORK_SECONDS : SECONDS }];
  });
  return new Map(await Promise.all(entries));
}

async function fetchPage(url: string): Promise<Document> {
  const response = await fetch(siteUrl(url)).catch(() => null);
  if (!response?.ok) throw downloadFailed(url);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
