/** What a learner's record supports: the skills passed in a module, or in the course. */

import { peekLab } from "../../storage";
import { isFinished, isPassed, labsOf, type Module, type OutlineLab } from "../../storage/outline";

/** Arabic, then English where the course has it. */
export type Names = [arabic: string, english?: string];
/** assets/skills.json, by a page's address. */
export type Skills = Record<string, Names>;

export interface Earned {
  /** Every exercise and quiz is passed. */
  isComplete: boolean;
  exercises: { passed: number; total: number };
  /** The last pass, in milliseconds. */
  at: number;
  /** Only those with a skill passed. */
  modules: { names: Names; isComplete: boolean; skills: Names[] }[];
}

const exercisesIn = (labs: OutlineLab[]) => labs.filter(({ kind }) => kind === "exercise");

/** A skill is a lesson whose exercises are all passed. */
export function earnedIn(modules: Module[], skills: Skills): Earned {
  const labs = modules.flatMap(labsOf);
  const names = ({ url, title }: { url: string; title: string }): Names => skills[url] ?? [title];
  const times = labs
    .filter(isPassed)
    .map(({ id }) => peekLab(id)?.passedAt ?? peekLab(id)?.updated ?? 0);
  const exercises = exercisesIn(labs);
  return {
    isComplete: isFinished(labs),
    exercises: { passed: exercises.filter(isPassed).length, total: exercises.length },
    at: Math.max(0, ...times),
    modules: modules
      .map((module) => ({
        names: names(module),
        isComplete: isFinished(labsOf(module)),
        skills: module.lessons.filter(({ labs }) => isFinished(exercisesIn(labs))).map(names),
      }))
      .filter((module) => module.skills.length > 0),
  };
}
