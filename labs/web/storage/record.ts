/** What is kept for one lab, and how two copies of it become one. */

import { type Effort, isTime, mergeEffort, readEffort } from "./effort";

export const FILE_FORMAT = "istidaa-progress";
export const FORMAT_VERSION = 2;
const VERSIONS_KEPT = 20;
/** An import brings a second history, and both are kept whole up to this. */
export const MOST_VERSIONS = 200;
const DEEPEST_DATA = 64;

export interface Work {
  code?: string;
  data?: unknown;
  /** Set while the work is the course's own text, and not the learner's. */
  origin?: "solution" | "example";
}

/** A learner's work at one moment. */
export interface Version extends Work {
  /** Milliseconds since 1970. */
  updated: number;
}

export interface LabRecord extends Version, Effort {
  passed?: boolean;
  /** The code that last passed. Empty when it is not known and the code has changed since. */
  passedCode?: string;
  /** The revision of the exercise that was passed or, until then, worked on. */
  revision?: string;
  /** Work that a reset, an import or another tab displaced, the latest displaced first. */
  earlier?: Version[];
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Version 2 only added fields, so version 1 is read as it is. */
export function isKnownVersion(version: unknown): boolean {
  return version === 1 || version === FORMAT_VERSION;
}

function isShallow(value: unknown, room = DEEPEST_DATA): boolean {
  if (typeof value !== "object" || value === null) return true;
  return room > 0 && Object.values(value).every((child) => isShallow(child, room - 1));
}

function isVersion(value: unknown): value is Version & Record<string, unknown> {
  return (
    isObject(value) &&
    isTime(value.updated) &&
    ["undefined", "string"].includes(typeof value.code) &&
    isShallow(value.data)
  );
}

export function workIn({ code, data, origin }: Work): Work {
  return { code, data, origin: origin === "solution" || origin === "example" ? origin : undefined };
}

function versionOf(version: Version): Version {
  return { ...workIn(version), updated: version.updated };
}

/** The record's known fields, or null when it is damaged. */
export function readRecord(value: unknown): LabRecord | null {
  if (!isVersion(value)) return null;
  const { passed, revision, earlier } = value;
  if (passed !== undefined && typeof passed !== "boolean") return null;
  if (revision !== undefined && typeof revision !== "string") return null;
  if (earlier !== undefined && !(Array.isArray(earlier) && earlier.every(isVersion))) return null;
  const passedCode = typeof value.passedCode === "string" ? value.passedCode : undefined;
  return {
    ...versionOf(value),
    ...readEffort(value),
    passed,
    passedCode,
    revision,
    earlier: earlier?.map(versionOf),
  };
}

function workOf({ code, data }: Work): string {
  return JSON.stringify({ code, data });
}

export function sameWork(one: Work, other: Work): boolean {
  return workOf(one) === workOf(other);
}

function hasWork({ code, data, origin }: Work): boolean {
  return (code !== undefined || data !== undefined) && origin !== "example";
}

/** The record, with these as its earlier versions, less the empty and the repeated. */
function withVersions(record: LabRecord, versions: Version[], most: number): LabRecord {
  const known = new Set([workOf(record)]);
  const earlier = versions
    .filter((version) => {
      const isNew = hasWork(version) && !known.has(workOf(version));
      known.add(workOf(version));
      return isNew;
    })
    .slice(0, most)
    .map(versionOf);
  return { ...record, earlier: earlier.length > 0 ? earlier : undefined };
}

/** The record, with this version recoverable from it. It pushes out one other at most. */
export function keeping(record: LabRecord, displaced: Version): LabRecord {
  if (stepsIn(displaced)) return record;
  const { earlier = [] } = record;
  return withVersions(record, [displaced, ...earlier], Math.max(VERSIONS_KEPT, earlier.length));
}

/** An untouched starter is not work, however recent. */
function isNewer(one: Version, other: Version): boolean {
  return hasWork(one) === hasWork(other) ? one.updated > other.updated : hasWork(one);
}

/** The finished steps, where the work is a tour. */
export function stepsIn({ data }: Work): unknown[] | null {
  return isObject(data) && Array.isArray(data.tour) ? data.tour : null;
}

/** The newer work wins and the other stays recoverable. No pass or tour step is taken back. */
export function merge(here: LabRecord, incoming: LabRecord): LabRecord {
  const [newer, older] = isNewer(incoming, here) ? [incoming, here] : [here, incoming];
  const passer = older.passed && !newer.passed ? older : newer;
  const { passed, passedCode, revision } = passer;
  const record = { ...newer, ...mergeEffort(here, incoming), passed, passedCode, revision };
  const earlier = [...(here.earlier ?? []), ...(incoming.earlier ?? [])];
  const [mine, theirs] = [stepsIn(here), stepsIn(incoming)];
  if (mine && theirs) record.data = { tour: [...new Set([...mine, ...theirs])] };
  else earlier.unshift(older);
  return withVersions(record, earlier, Number.POSITIVE_INFINITY);
}
