/** Steps to put in order. Buttons move them, since dragging suits neither a phone nor a keyboard. */

import { button, h } from "../../ui/dom";
import { type Answering, explain, unexplain } from "./answering";

export function ordering(steps: HTMLElement[], say: (text: string) => void): Answering {
  const list = steps[0]?.parentElement as HTMLElement;
  const placeOf = (index: number) => Number(steps[index]?.dataset.place);
  const read = () => [...list.children].map((step) => steps.indexOf(step as HTMLElement));

  function mover(step: HTMLElement, way: "up" | "down"): HTMLElement {
    function move(): void {
      // The neighbour is the one that moves, so that this button keeps the focus.
      if (way === "up" && step.previousElementSibling) step.after(step.previousElementSibling);
      if (way === "down" && step.nextElementSibling) step.before(step.nextElementSibling);
      steps.forEach(unexplain);
      say(`صارت الخطوة في الموضع ${[...list.children].indexOf(step) + 1}.`);
    }
    const name = step.querySelector('[data-part="step"] > span')?.textContent;
    return button(way === "up" ? "↑" : "↓", move, {
      class: "is-button is-button--quiet",
      "data-action": `move-${way}`,
      "aria-label": `${way === "up" ? "قدّم" : "أخّر"}: ${name}`,
    });
  }

  for (const step of steps) {
    step.firstElementChild?.append(h("div", {}, mover(step, "up"), mover(step, "down")));
  }

  function show(answer: number[]): string | null {
    const ordered = answer.flatMap((index) => steps[index] ?? []);
    if (String(answer) !== String(read())) list.append(...ordered);
    const misplaced = answer.findIndex((index, place) => placeOf(index) !== place);
    for (const step of misplaced < 0 ? ordered : ordered.slice(0, misplaced)) {
      explain(step, true, "في موضعها.");
    }
    return misplaced < 0 ? null : `الخطوة رقم ${misplaced + 1} ليست في موضعها. حرّكها ثم افحص.`;
  }

  return { right: [...steps.keys()].sort((a, b) => placeOf(a) - placeOf(b)), read, show };
}
