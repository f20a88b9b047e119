/** Takes back the last import, and nothing that the learner did after it. */

import * as disk from "./disk";
import { allLabs, peekLab, putLab, removeLab } from "./index";
import { currentLearner, type OwnLearner, putLearner } from "./learner";
import { isObject, keeping, type LabRecord, readRecord, workIn } from "./record";

const KEY = "last-import";

interface LastImport {
  learner: { before: OwnLearner; after: OwnLearner };
  /** `after` is just enough of what the import left to tell later work from it. */
  labs: [id: string, before: LabRecord | null, after: Mark][];
}

type Mark = Pick<LabRecord, "updated" | "passed"> & { versions: number[] };

/** Held here when storage has no room for it. */
let unsaved: LastImport | null = null;

/** An import that changed nothing leaves the one before it to be undone. */
export function rememberImport(learner: OwnLearner, before: Map<string, LabRecord>): void {
  const labs: LastImport["labs"] = [];
  for (const [id, after] of allLabs()) {
    if (JSON.stringify(after) === JSON.stringify(before.get(id))) continue;
    const versions = [after, ...(after.earlier ?? [])].map(({ updated }) => updated);
    labs.push([
      id,
      before.get(id) ?? null,
      { updated: after.updated, passed: after.passed, versions },
    ]);
  }
  if (labs.length === 0 && learner.id === currentLearner().id) return;
  const last = { learner: { before: learner, after: currentLearner() }, labs };
  forget();
  if (disk.write("view", KEY, JSON.stringify(last)) !== "saved") unsaved = last;
}

export function canUndoImport(): boolean {
  return lastImport() !== null;
}

export function undoImport(): void {
  const last = lastImport();
  if (!last) return;
  forget();
  if (
    currentLearner().id === last.learner.after.id &&
    last.learner.before.id !== last.learner.after.id
  ) {
    putLearner(last.learner.before);
  }
  for (const [id, before, after] of last.labs) {
    const record = withLaterWork(readRecord(before), after, peekLab(id));
    removeLab(id);
    if (record) putLab(id, record);
  }
}

function withLaterWork(before: LabRecord | null, after: Mark, now: LabRecord | null) {
  const passedSince = now?.passed && !after.passed;
  if (!now || (now.updated === after.updated && !passedSince)) return before;
  const { passed, passedCode, passedAt, revision, attempts } = now;
  const pass = passedSince ? { passed, passedCode, passedAt, revision, attempts } : {};
  const record: LabRecord = { ...before, ...workIn(now), updated: now.updated, ...pass };
  if (before?.passed) record.passedCode ??= before.code ?? "";
  const since = (now.earlier ?? []).filter(({ updated }) => !after.versions.includes(updated));
  return [...since, ...(before ? [before] : [])].reduceRight(keeping, record);
}

function lastImport(): LastImport | null {
  const last = unsaved ?? disk.parse(disk.read("view", KEY));
  return isObject(last) && Array.isArray(last.labs) ? (last as unknown as LastImport) : null;
}

function forget(): void {
  unsaved = null;
  disk.write("view", KEY, null);
}
