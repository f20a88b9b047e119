/** Merges a progress file into the work kept here. It stores code and never runs it. */

import type { SaveState } from "./disk";
import type { Progress } from "./file";
import { allLabs, peekLab, putLab } from "./index";
import { currentLearner, type Learner, putLearner } from "./learner";
import { type LabRecord, MOST_VERSIONS, merge, sameWork } from "./record";
import { rememberImport } from "./undo";

export interface ImportSummary {
  /** Labs that had no work here. */
  added: number;
  /** Labs in which the file's work is newer. */
  updated: number;
  /** Labs in which the work here is newer. */
  kept: number;
  same: number;
  damaged: string[];
  /** Earlier versions past a lab's limit, which stay in the file alone. */
  versionsLeft: number;
  state: SaveState;
}

export function importProgress({ learner, labs, damaged }: Progress): ImportSummary {
  const before = { learner: currentLearner(), labs: allLabs() };
  if (learner && continuesHere(learner)) putLearner({ ...learner, borrowed: true });
  const counts = { added: 0, updated: 0, kept: 0, same: 0, versionsLeft: 0 };
  let state: SaveState = "saved";
  for (const [id, incoming] of labs) {
    const here = peekLab(id);
    const merged = here ? merge(here, incoming) : incoming;
    counts[compare(here, incoming, merged)] += 1;
    counts.versionsLeft += merged.earlier?.splice(MOST_VERSIONS).length ?? 0;
    const written = putLab(id, merged);
    if (written !== "saved") state = written;
  }
  rememberImport(before.learner, before.labs);
  return { ...counts, damaged, state };
}

/** Whether the file's owner has moved to this browser, and should stay one pupil to a teacher. */
function continuesHere(owner: Learner): boolean {
  const { id, name } = currentLearner();
  if (name) return name === owner.name && id !== owner.id;
  return owner.name !== "" || allLabs().size === 0;
}

function compare(here: LabRecord | null, incoming: LabRecord, merged: LabRecord) {
  if (!here) return "added";
  if (!sameWork(here, merged)) return "updated";
  if (!sameWork(here, incoming)) return "kept";
  return incoming.passed && !here.passed ? "updated" : "same";
}
