/** Holds the draft as the learner's work. It may be a thousand times the size of an exercise. */

import { peekLab } from "../../storage";
import { keepWork } from "../../ui/work";
import { describeDraft, exampleDraft, isDraft } from "./draft";
import type { Draft } from "./types";

const PAUSE_MS = 250;
/** In characters. More would crowd the learner's exercises out of storage. */
const ROOM_FOR_VERSIONS = 1_500_000;
const UNREADABLE = "تعذّرت قراءة عملك المحفوظ هنا، فعُرض المثال. ما حُفظ باقٍ في ملف تقدّمك.";
const NO_ROOM = " لا متسع لحفظ ما كان قبلها، فتراجع الآن إن أردته.";

export function holdDraft(id: string, shown: () => void, focus: () => void, signal: AbortSignal) {
  let pause: ReturnType<typeof setTimeout> | undefined;
  let mustKeep = false;
  const show = ({ data }: { data?: unknown }) => {
    clearTimeout(pause);
    pause = undefined;
    draft = read(data);
    shown();
  };
  const work = keepWork(id, { show, describe: describeDraft, focus }, signal);
  let draft = read(work.saved?.data);

  function read(data: unknown): Draft {
    mustKeep = data !== undefined && !isDraft(data);
    if (mustKeep) work.say("warn", UNREADABLE);
    return isDraft(data) ? structuredClone(data) : exampleDraft();
  }

  function flush(): void {
    if (pause === undefined) return;
    clearTimeout(pause);
    pause = undefined;
    work.save({ data: draft }, { keep: mustKeep });
    mustKeep = false;
  }

  for (const leaving of ["pagehide", "blur"]) window.addEventListener(leaving, flush, { signal });
  signal.addEventListener("abort", flush);
  return {
    work,
    draft: () => draft,
    typed(): void {
      clearTimeout(pause);
      pause = setTimeout(flush, PAUSE_MS);
    },
    /** With `keep`, what it replaces joins the earlier versions, if they have room. */
    replace(next: Draft, message: string, keep: boolean): void {
      flush();
      const hasRoom = JSON.stringify(peekLab(id)).length < ROOM_FOR_VERSIONS;
      const said = keep && !hasRoom ? message + NO_ROOM : message;
      work.replace({ data: next }, said, { keep: mustKeep || (keep && hasRoom) });
    },
  };
}
