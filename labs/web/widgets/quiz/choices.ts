/** Options to choose one or several of. */

import type { Answering } from "./answering";
import { explain } from "./answering";

export function choices(options: HTMLElement[], several: boolean): Answering {
  const boxes = options.map((option) => option.querySelector("input") as HTMLInputElement);
  const right = options.flatMap((option, place) =>
    option.dataset.correct === "true" ? [place] : [],
  );

  function show(chosen: number[]): string | null {
    for (const [place, box] of boxes.entries()) box.checked = chosen.includes(place);
    const wrong = chosen.filter((place) => !right.includes(place));
    const isRight = wrong.length === 0 && chosen.length === right.length;
    for (const [place, option] of options.entries()) {
      if (isRight || chosen.includes(place)) explain(option, right.includes(place));
    }
    if (isRight) return null;
    if (!several) return "ليست هذه. اقرأ السبب ثم جرّب غيرها.";
    return wrong.length > 0
      ? "في ما اخترته خيار غير صحيح. اقرأ السبب ثم عدّل اختيارك."
      : "ما اخترته صحيح، لكنه ليس كل ما يصح.";
  }

  return { right, show, read: () => boxes.flatMap((box, place) => (box.checked ? [place] : [])) };
}
