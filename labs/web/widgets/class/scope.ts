/** The part of the course that the page shows, grades and exports. */

import { lessonsIn, savedAssignments } from "../../assignments/assignment";
import type { Lesson, Module, OutlineLab } from "../../storage/outline";

export interface Exercise extends OutlineLab {
  /** The address of its lesson. */
  url: string;
}

export interface Scope {
  title: string;
  exercises: Exercise[];
  quizzes: OutlineLab[];
  /** The whole course is too wide for the grid, which then leaves out what nobody tried. */
  isWhole?: boolean;
  due?: string;
}

export function scopesOf(modules: Module[]): Scope[] {
  const all = modules.flatMap((module) => module.lessons);
  const assigned = savedAssignments().map((assignment) => ({
    ...scope(
      `واجب: ${assignment.title} ${assignment.due ?? ""}`.trim(),
      lessonsIn(assignment, modules).lessons,
    ),
    due: assignment.due,
  }));
  return [
    { ...scope("الدورة كلها", all), isWhole: true },
    ...assigned,
    ...modules.map((module) => scope(`وحدة: ${module.title}`, module.lessons)),
  ];
}

function scope(title: string, lessons: Lesson[]): Scope {
  const labs = lessons.flatMap(({ url, labs }) => labs.map((lab) => ({ ...lab, url })));
  const of = (kind: OutlineLab["kind"]) => labs.filter((lab) => lab.kind === kind);
  return { title, exercises: of("exercise"), quizzes: of("quiz") };
}
