/** An assignment: a list of lessons and exercises, and a date. All of it travels in a link. */

import { FAULTS, pack, unpack } from "../sharing/packing";
import * as disk from "../storage/disk";
import { cleanName } from "../storage/learner";
import type { Lesson, Module } from "../storage/outline";
import { isObject } from "../storage/record";

const VERSION = 1;
const MOST_ITEMS = 500;
const MOST_SAVED = 40;
const KEY = "assignments";
export const FRAGMENT = "#assignment=";

export interface Assignment {
  title: string;
  /** The last day, as YYYY-MM-DD, by the reader's own clock. */
  due?: string;
  /** A lesson's address, for all that is in it, or an exercise's id. */
  items: string[];
}

function readAssignment(value: unknown): Assignment | null {
  if (!isObject(value) || typeof value.title !== "string") return null;
  const { title, due, items } = value;
  if (!Array.isArray(items) || items.length === 0 || items.length > MOST_ITEMS) return null;
  if (!items.every((item) => typeof item === "string" && item.length < 200)) return null;
  if (due !== undefined && (typeof due !== "string" || Number.isNaN(endOf(due)))) return null;
  return { title: cleanName(title), due, items };
}

export async function fragmentFor(assignment: Assignment): Promise<string> {
  return FRAGMENT + (await pack({ version: VERSION, ...assignment }));
}

export async function readFragment(hash: string): Promise<Assignment | { message: string }> {
  const found = await unpack(hash.slice(FRAGMENT.length));
  if ("fault" in found) return { message: FAULTS.cut };
  if (Object(found.value).version > VERSION) return { message: FAULTS.later };
  return readAssignment(found.value) ?? { message: FAULTS.cut };
}

export function endOf(due: string): number {
  return /^\d{4}-\d\d-\d\d$/.test(due) ? new Date(`${due}T23:59:59.999`).getTime() : Number.NaN;
}

export function isLate(due: string | undefined, moment: number | null): boolean {
  return due !== undefined && moment !== null && moment > endOf(due);
}

/** The assigned lessons, each with its assigned labs alone, and the items that the course lacks. */
export function lessonsIn({ items }: Assignment, modules: Module[]) {
  const all = modules.flatMap((module) => module.lessons);
  const lessons = all.flatMap((lesson): Lesson[] => {
    if (items.includes(lesson.url)) return [lesson];
    const labs = lesson.labs.filter(({ id }) => items.includes(id));
    return labs.length > 0 ? [{ ...lesson, labs }] : [];
  });
  const known = new Set(all.flatMap(({ url, labs }) => [url, ...labs.map(({ id }) => id)]));
  return { lessons, missing: items.filter((item) => !known.has(item)) };
}

/** Those made or opened here, the latest first. */
export function savedAssignments(): Assignment[] {
  const { list } = Object(disk.parse(disk.read("own", KEY)));
  return Array.isArray(list) ? list.flatMap((one) => readAssignment(one) ?? []) : [];
}

export function isSame(one: Assignment, other: Assignment): boolean {
  const text = ({ title, due, items }: Assignment) => JSON.stringify([title, due, items]);
  return text(one) === text(other);
}

const without = (assignment: Assignment) =>
  savedAssignments().filter((saved) => !isSame(saved, assignment));

export function saveAssignment(assignment: Assignment): void {
  store([assignment, ...without(assignment)].slice(0, MOST_SAVED));
}

export function forgetAssignment(assignment: Assignment): void {
  store(without(assignment));
}

function store(list: Assignment[]): void {
  disk.writeMakingRoom("own", KEY, JSON.stringify({ version: VERSION, list }));
}
