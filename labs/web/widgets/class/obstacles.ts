/** The exercises that stop most pupils, and the failures that stop them there. */

import { h, richText } from "../../ui/dom";
import { siteUrl } from "../../ui/urls";
import { type Pupil, standing, verdictOn } from "./pupils";
import type { Exercise } from "./scope";

const MOST_EXERCISES = 10;
const MOST_MESSAGES = 4;

export interface Obstacle {
  exercise: Exercise;
  tried: number;
  stuck: number;
  /** The commonest first, each with the number of pupils. */
  messages: [string, number][];
}

export function obstaclesIn(pupils: Pupil[], exercises: Exercise[]): Obstacle[] {
  return exercises
    .map((exercise) => obstacle(pupils, exercise))
    .filter(({ stuck }) => stuck > 0)
    .sort((one, other) => other.stuck - one.stuck);
}

function obstacle(pupils: Pupil[], exercise: Exercise): Obstacle {
  const tried = pupils.filter((pupil) => standing(pupil, exercise) !== "untried");
  const stuck = tried.filter(
    (pupil) => !["verified", "claimed"].includes(standing(pupil, exercise)),
  );
  const counts = new Map<string, number>();
  for (const pupil of stuck) {
    const record = pupil.labs.get(exercise.id);
    const found = record?.code === undefined ? undefined : verdictOn(pupil, exercise)?.message;
    const message = found ?? record?.lastFailure?.message ?? verdictOn(pupil, exercise)?.message;
    if (message) counts.set(message, (counts.get(message) ?? 0) + 1);
  }
  const messages = [...counts].sort(([, one], [, other]) => other - one);
  return { exercise, tried: tried.length, stuck: stuck.length, messages };
}

export function obstaclesView(pupils: Pupil[], exercises: Exercise[]): HTMLElement {
  const obstacles = obstaclesIn(pupils, exercises).slice(0, MOST_EXERCISES);
  if (obstacles.length === 0) return h("p", {}, "لا أحد متعثر في هذه التمارين.");
  return h("div", { class: "is-stack", "data-role": "obstacles" }, ...obstacles.map(obstacleView));
}

function obstacleView({ exercise, tried, stuck, messages }: Obstacle): HTMLElement {
  const lines = messages
    .slice(0, MOST_MESSAGES)
    .map(([message, count]) =>
      h(
        "div",
        {},
        h("span", { class: "is-chip", title: "عدد الطلاب" }, `${count}`),
        h("span", {}, richText(message)),
      ),
    );
  return h(
    "section",
    { class: "is-class__obstacle", "data-tone": "warn" },
    h(
      "header",
      { class: "is-row" },
      h("a", { href: siteUrl(exercise.url) }, richText(exercise.title)),
      h("small", {}, `المتعثرون: ${stuck} من ${tried} حاولوا`),
    ),
    h("progress", { value: stuck, max: tried, "aria-hidden": "true" }),
    ...lines,
  );
}
