/** The learner's work, one record a lab. What cannot be written is held in memory. */

import * as disk from "./disk";
import {
  FORMAT_VERSION,
  isKnownVersion,
  isObject,
  keeping,
  type LabRecord,
  merge,
  readRecord,
  sameWork,
  type Version,
  workIn,
} from "./record";

export type { SaveState } from "./disk";
export type { LabRecord, Version } from "./record";
export type LabPatch = Omit<LabRecord, "updated" | "earlier">;

export interface StorageChange {
  id: string;
  source: "this-tab" | "other-tab";
  state: disk.SaveState;
}

const TYPICAL_RECORD = 2000;

const unsaved = new Map<string, LabRecord>();
/** The work that this tab last gave a widget or took from one. */
const shown = new Map<string, Version | null>();
const changes = new EventTarget();

export function loadLab(id: string): LabRecord | null {
  const record = peekLab(id);
  shown.set(id, record);
  return record;
}

/** Changes the given fields. With `keep`, the work that they replace stays recoverable. */
export function saveLab(id: string, patch: LabPatch, { keep = false } = {}): disk.SaveState {
  const before: LabRecord = peekLab(id) ?? { updated: 0 };
  let record: LabRecord = { ...before, ...patch };
  const changesWork = !sameWork(before, record);
  if (changesWork) record.origin = patch.origin;
  if (changesWork && before.passed && before.code !== record.code) record.passedCode ??= "";
  // Running old code must not make it look newer than work done elsewhere.
  if (changesWork || !before.updated) record.updated = Math.max(Date.now(), before.updated + 1);
  const changedElsewhere = !sameWork(before, shown.get(id) ?? { updated: 0 });
  if (changesWork && (keep || changedElsewhere)) record = keeping(record, before);
  if (changesWork || !changedElsewhere) shown.set(id, structuredClone(record));
  return putLab(id, record);
}

/** Brings back an earlier version, and keeps the present one in its place. */
export function restoreVersion(id: string, version: Version): disk.SaveState {
  return saveLab(id, workIn(version), { keep: true });
}

/** Reads a record without claiming to have shown it to the learner. */
export function peekLab(id: string): LabRecord | null {
  return unsaved.get(id) ?? stored(id);
}

export function allLabs(): Map<string, LabRecord> {
  const labs = new Map<string, LabRecord>();
  for (const id of [...disk.ids("lab"), ...unsaved.keys()].sort()) {
    const record = peekLab(id);
    if (record) labs.set(id, record);
  }
  return labs;
}

export function putLab(id: string, record: LabRecord): disk.SaveState {
  const text = JSON.stringify({ version: FORMAT_VERSION, ...record });
  let state = setAsideIfUnreadable(id);
  if (state === "saved") state = disk.writeMakingRoom("lab", id, text);
  if (state === "saved") unsaved.delete(id);
  else unsaved.set(id, structuredClone(record));
  announce({ id, source: "this-tab", state });
  return state;
}

export function removeLab(id: string): void {
  unsaved.delete(id);
  if (!isUnreadable(id)) disk.write("lab", id, null);
  announce({ id, source: "this-tab", state: "saved" });
}

export function hasUnsavedWork(): boolean {
  return unsaved.size > 0;
}

/** Whether work could be saved now. */
export function storageState(): disk.SaveState {
  const state = disk.write("view", "", " ".repeat(TYPICAL_RECORD));
  disk.write("view", "", null);
  return state;
}

/** Whether the lab's record is damaged, or was written by a later release. */
export function isUnreadable(id: string): boolean {
  return disk.read("lab", id) !== null && stored(id) === null;
}

/** The text of every record that could not be read, as it was found. */
export function unreadableRecords(): [name: string, text: string | null][] {
  const texts = (shelf: disk.Shelf, ids: string[]) =>
    ids.map((id): [string, string | null] => [id, disk.read(shelf, id)]);
  return [
    ...texts("unreadable", disk.ids("unreadable")),
    ...texts("lab", disk.ids("lab").filter(isUnreadable)),
  ];
}

export function onStorageChange(
  listener: (change: StorageChange) => void,
  signal?: AbortSignal,
): void {
  const forward = (event: Event) => listener((event as CustomEvent<StorageChange>).detail);
  changes.addEventListener("change", forward, { signal });
}

function stored(id: string): LabRecord | null {
  const value = disk.parse(disk.read("lab", id));
  return isObject(value) && isKnownVersion(value.version) ? readRecord(value) : null;
}

function setAsideIfUnreadable(id: string): disk.SaveState {
  if (!isUnreadable(id)) return "saved";
  return disk.writeMakingRoom("unreadable", `${id}@${Date.now()}`, disk.read("lab", id) ?? "");
}

function announce(detail: StorageChange): void {
  changes.dispatchEvent(new CustomEvent("change", { detail }));
}

window.addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(disk.prefix("lab"))) return;
  const id = key.slice(disk.prefix("lab").length);
  const [mine, theirs] = [unsaved.get(id), stored(id)];
  if (mine && theirs) unsaved.set(id, merge(mine, theirs));
  announce({ id, source: "other-tab", state: "saved" });
});
