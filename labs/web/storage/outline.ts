/** The course's modules, lessons and graded labs, and how far the learner is in each. */

import { siteUrl } from "../ui/urls";
import { allLabs, peekLab } from "./index";

export interface OutlineLab {
  id: string;
  kind: "exercise" | "quiz";
  title: string;
  revision: string;
  /** It was not in the first release. */
  added?: boolean;
}

export interface Lesson {
  title: string;
  url: string;
  labs: OutlineLab[];
}

export interface Module {
  id: string;
  title: string;
  url: string;
  lessons: Lesson[];
  /** It has no number, and the course can be finished without it. */
  optional?: boolean;
  number?: number | null;
}

let modules: Module[] | null = null;

/** The outline, or null when it cannot be fetched. */
export async function loadOutline(): Promise<Module[] | null> {
  modules ??= await fetch(siteUrl("assets/outline.json"))
    .then((response) => response.json())
    .then((outline: { modules: Module[] }) => outline.modules)
    .catch(() => null);
  return modules;
}

/** A pass still counts after its exercise has changed. */
export function isPassed(lab: OutlineLab): boolean {
  return peekLab(lab.id)?.passed === true;
}

export function isFinished(labs: OutlineLab[]): boolean {
  return labs.length > 0 && labs.every(isPassed);
}

export function labsOf(module: Module): OutlineLab[] {
  return module.lessons.flatMap((lesson) => lesson.labs);
}

export function required(modules: Module[]): Module[] {
  return modules.filter((module) => !module.optional);
}

/** Passes of the first release have no time. */
export function knewEarlierCourse(): boolean {
  return [...allLabs().values()].some(({ passed, passedAt }) => passed && !passedAt);
}
