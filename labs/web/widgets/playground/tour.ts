/** The guided tour. Python says which steps a line completed; they count in any order. */

import { saveLab } from "../../storage";
import { stepsIn } from "../../storage/record";
import { holdWork, type Work } from "../../storage/work";
import { button, fill, h } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { siteUrl } from "../../ui/urls";
import { exampleOf, oneLine, tour } from "./catalog";
import { lineText } from "./code";
import { missingFor, type Scene } from "./resume";
import type { Send } from "./types";

export function createTour(id: string, send: Send, scene: () => Scene, signal: AbortSignal) {
  const words = h("div", { class: "is-tour__words", "aria-live": "polite" });
  const dots = h("div", { class: "is-tour__dots", role: "img" });
  // One button for every step, so that the keyboard's focus stays on it.
  const next = button("", () => act(), { class: "is-button is-tour__next", "data-action": "tour" });
  const lesson = h(
    "a",
    { class: "is-button is-button--primary", href: String(siteUrl("tools/what-is-a-call/")) },
    "ابدأ الدرس الأول",
  );
  const actions = h("div", { class: "is-tour__actions" }, lesson, next);
  const element = h("section", { class: "is-tour", "aria-label": "الجولة" }, dots, words, actions);
  const holder = holdWork(id, follow, signal);
  let done = known(stepsIn(holder.saved ?? {}));
  let act = (): void => {};

  function known(steps: unknown[] | null): string[] {
    return tour.map((step) => step.id).filter((step) => steps?.includes(step));
  }

  function follow(work: Work): void {
    done = known(stepsIn(work));
    draw();
  }

  function keep(steps: string[]): void {
    done = known(steps);
    holder.save({ data: { tour: done } });
    if (done.length === tour.length) saveLab(id, { passed: true });
  }

  function lineOf({ command }: { command: string }): string {
    const tool = scene().state.key;
    return command
      .replace("{tool}", tool)
      .replace("{broken}", oneLine(exampleOf(tool, -1)))
      .replace("{extra}", oneLine({ ...exampleOf(tool, 0), lang: "ar" }));
  }

  function draw(): void {
    const step = tour.find((one) => !done.includes(one.id));
    const dot = (one: (typeof tour)[number]) =>
      h("span", { "data-done": done.includes(one.id), "data-current": one === step });
    fill(dots, ...tour.map(dot));
    dots.setAttribute("aria-label", `أنجزت ${done.length} من ${tour.length}`);
    element.dataset.step = step?.id ?? "end";
    lesson.hidden = Boolean(step);
    if (!step) {
      say("أتممت الجولة", "النموذج يكتب، والتطبيق يتحقق وينفّذ. في الدروس تبني هذه الحلقة بنفسك.");
      fill(next, icon("reset"), "أعد الجولة");
      act = restart;
      return;
    }
    const line = lineOf(step);
    say(`${tour.indexOf(step) + 1}. ${step.title}`, step.text);
    fill(next, h("span", { class: "is-tour__try" }, "جرّب"), lineText(line));
    act = () => {
      const first = tour.find((one) => one.id === missingFor(step.id, scene()));
      if (first) send(lineOf(first));
      send(line);
    };
  }

  function say(title: string, text: string): void {
    // Writing the same words again would have a screen reader repeat them.
    if (words.firstChild?.textContent !== title) fill(words, h("strong", {}, title), " ", text);
  }

  function restart(): void {
    keep([]);
    draw();
    send("/reset");
  }

  draw();

  return {
    element,
    notice(steps: string[]): void {
      if (steps.some((step) => !done.includes(step))) keep([...done, ...steps]);
      draw();
    },
  };
}
