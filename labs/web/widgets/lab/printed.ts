/** A run's printed text. Of a flood only the two ends are drawn, so that Stop stays responsive. */

import { button, download, fill } from "../../ui/dom";
import { note } from "../../ui/note";
import { codeBlock, outputText } from "../../ui/output";

const LINES_AT_EACH_END = 500;
const CHARACTERS_AT_EACH_END = 25_000;
const REDRAW_MS = 100;

export function createPrinted() {
  const element = codeBlock("");
  const save = button("نزّله كاملًا", () => download("output.txt", text), {
    "data-action": "save-output",
  });
  const shortened = note(null, "الناتج طويل، فعُرض أوله وآخره.", save);
  shortened.hidden = true;
  let text = "";
  let redrawing = 0;

  function draw(): void {
    const head = text.slice(0, CHARACTERS_AT_EACH_END).split("\n", LINES_AT_EACH_END).join("\n");
    const tail = text
      .slice(-CHARACTERS_AT_EACH_END)
      .split("\n")
      .slice(-LINES_AT_EACH_END)
      .join("\n");
    const isWhole = head.length + tail.length + 1 >= text.length;
    fill(element, outputText(isWhole ? text : `${head}\n…\n${tail}`));
    shortened.hidden = isWhole;
  }

  function set(whole: string): void {
    clearTimeout(redrawing);
    redrawing = 0;
    text = whole;
    draw();
  }

  return {
    element,
    shortened,
    set,
    /** Draws what has come and is still waiting to be drawn. */
    flush: () => set(text),
    append(more: string): void {
      text += more;
      redrawing ||= window.setTimeout(() => {
        set(text);
        element.scrollTop = element.scrollHeight;
      }, REDRAW_MS);
    },
  };
}
