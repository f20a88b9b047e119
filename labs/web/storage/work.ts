/** One widget's hold on its work: saving it, undoing a replacement, and following other tabs. */

import { loadLab, onStorageChange, peekLab, saveLab } from "./index";
import { type LabRecord, sameWork, type Work, workIn } from "./record";

export type { Work };

/** `elsewhere` is another tab's edit or an import, which this tab's Ctrl+Z must not undo. */
export type Arrival = "here" | "elsewhere";

export interface Holder {
  /** The record as it was when the widget opened. */
  saved: LabRecord | null;
  /** Saves what the widget already shows. With `keep`, what it replaces stays recoverable. */
  save(work: Work, options?: { keep?: boolean }): void;
  /** Shows and saves other work, as a step that `undo` takes back. */
  replace(work: Work, options?: { keep?: boolean }): void;
  undo(): void;
  canUndo(): boolean;
}

const UNDO_STEPS = 100;

/** `show` draws work that the widget did not make itself. It must check the work's `data`. */
export function holdWork(
  id: string,
  show: (work: Work, arrival: Arrival) => void,
  signal: AbortSignal,
): Holder {
  const saved = loadLab(id);
  let held = copy(saved ?? {});
  let cameFromElsewhere = false;
  let steps: Work[] = [];

  function save(work: Work, { keep = false } = {}): void {
    const changes = !sameWork(held, work);
    held = copy(work);
    // The other tab's undo history does not reach here, so its work is kept instead.
    saveLab(id, copy(work), { keep: keep || cameFromElsewhere });
    if (changes) cameFromElsewhere = false;
  }

  function put(work: Work, keep: boolean): void {
    save(work, { keep });
    show(copy(work), "here");
  }

  function follow(): void {
    const record = peekLab(id);
    // With no record the site's data was cleared, and the widget holds the only copy.
    if (!record || sameWork(record, held)) return;
    loadLab(id);
    held = copy(record);
    cameFromElsewhere = true;
    steps = [];
    show(copy(record), "elsewhere");
  }

  onStorageChange((change) => change.id === id && follow(), signal);
  // A page that was frozen, or kept for the back button, heard nothing meanwhile.
  for (const waking of ["focus", "pageshow"]) window.addEventListener(waking, follow, { signal });

  return {
    saved,
    save,
    replace(work, { keep = true } = {}) {
      steps = [...steps, held].slice(-UNDO_STEPS);
      put(work, keep);
    },
    undo() {
      const before = steps.pop();
      if (before) put(before, true);
    },
    canUndo: () => steps.length > 0,
  };
}

/** A widget may change its data in place, which must not change what is remembered of it. */
function copy(work: Work): Work {
  return structuredClone(workIn(work));
}
