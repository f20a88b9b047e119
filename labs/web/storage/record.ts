/** What is kept for one lab, and how two copies of it become one. */

export const FORMAT_VERSION = 1;
const VERSIONS_KEPT = 20;
const DEEPEST_DATA = 64;
const LAST_DATE = 8.64e15;

/** A learner's work at one moment. */
export interface Version {
  code?: string;
  data?: unknown;
  /** Milliseconds since 1970. */
  updated: number;
}

export interface LabRecord extends Version {
  passed?: boolean;
  /** The revision of the exercise that was passed or, until then, worked on. */
  revision?: string;
  /** Work that a reset, an import or another tab displaced, the latest displaced first. */
  earlier?: Version[];
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isShallow(value: unknown, room = DEEPEST_DATA): boolean {
  if (typeof value !== "object" || value === null) return true;
  return room > 0 && Object.values(value).every((child) => isShallow(child, room - 1));
}

function isVersion(value: unknown): value is Version & Record<string, unknown> {
  return (
    isObject(value) &&
    typeof value.updated === "number" &&
    Math.abs(value.updated) < LAST_DATE &&
    ["undefined", "string"].includes(typeof value.code) &&
    isShallow(value.data)
  );
}

function versionOf({ code, data, updated }: Version): Version {
  return { code, data, updated };
}

/** The record's known fields, or null when it is damaged. */
export function readRecord(value: unknown): LabRecord | null {
  if (!isVersion(value)) return null;
  const { passed, revision, earlier } = value;
  if (passed !== undefined && typeof passed !== "boolean") return null;
  if (revision !== undefined && typeof revision !== "string") return null;
  if (earlier !== undefined && !(Array.isArray(earlier) && earlier.every(isVersion))) return null;
  const kept = earlier?.slice(0, VERSIONS_KEPT).map(versionOf);
  return { ...versionOf(value), passed, revision, earlier: kept };
}

function workOf({ code, data }: Version): string {
  return JSON.stringify({ code, data });
}

export function sameWork(one: Version, other: Version): boolean {
  return workOf(one) === workOf(other);
}

function hasWork({ code, data }: Version): boolean {
  return code !== undefined || data !== undefined;
}

/** The record, with these versions recoverable from it. */
export function keeping(record: LabRecord, ...displaced: Version[]): LabRecord {
  const known = new Set([workOf(record)]);
  const earlier = [...displaced, ...(record.earlier ?? [])]
    .filter((version) => {
      const isNew = hasWork(version) && !known.has(workOf(version));
      known.add(workOf(version));
      return isNew;
    })
    .slice(0, VERSIONS_KEPT)
    .map(versionOf);
  return { ...record, earlier: earlier.length > 0 ? earlier : undefined };
}

/** An untouched starter is not work, however recent. */
export function isNewer(one: Version, other: Version): boolean {
  return hasWork(one) === hasWork(other) ? one.updated > other.updated : hasWork(one);
}

/** The newer work wins, the other stays recoverable, and a pass is never taken back. */
export function merge(here: LabRecord, incoming: LabRecord): LabRecord {
  const [newer, older] = isNewer(incoming, here) ? [incoming, here] : [here, incoming];
  const { passed, revision } = older.passed && !newer.passed ? older : newer;
  const earlier = [...(here.earlier ?? []), ...(incoming.earlier ?? [])];
  return keeping({ ...newer, passed, revision, earlier }, older);
}
