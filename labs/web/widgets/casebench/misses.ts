/** Cases with their verdicts: one, and a titled list of them. */

import { button, codeText, h, richText, sentenceText } from "../../ui/dom";
import { note } from "../../ui/note";
import { muted, QUIET, row, shortList, stack } from "../workbench/pieces";
import { asText } from "./draft";
import type { Result, Summary } from "./types";

export interface Drawing {
  summary: Summary;
  edit(result: Result): void;
}

const MAX_SHOWN = 400;

function resultView(result: Result, { summary, edit }: Drawing): HTMLElement {
  const { number, request, verdict, reason, calls, unstable } = result;
  const tone = { right: "good", missed_call: "warn", failed: null }[verdict];
  const made = calls.map((call) => `${call.tool}(${asText(call.arguments)})`.slice(0, MAX_SHOWN));
  const label = { ...QUIET, "data-action": "open-case", "aria-label": `عدّل الحالة ${number}` };
  return h(
    "div",
    { "data-role": "miss", "data-verdict": verdict },
    h("strong", { dir: "auto" }, sentenceText(request.slice(0, MAX_SHOWN))),
    row(
      h(
        "span",
        { class: "is-chip", "data-tone": tone === undefined ? "bad" : tone },
        summary.titles[verdict],
      ),
      h("span", { class: "is-chip" }, result.kind),
      unstable && h("span", { class: "is-chip" }, "تصيب مرة وتخطئ مرة"),
      button(`الحالة ${number}`, () => edit(result), label),
    ),
    h("div", {}, richText(reason)),
    made.length > 0 && h("div", { class: "is-code" }, codeText(made.join("\n"))),
  );
}

export function resultList(title: string, about: string, results: Result[], drawing: Drawing) {
  if (!results.length) return null;
  const list = shortList(3);
  list.draw(results.map((result) => () => resultView(result, drawing)));
  const caption = h("span", { class: "is-workbench__caption" }, `${title}: ${results.length}`);
  return stack(h("div", {}, caption, about && muted(about)), list.element);
}

export function missesView(drawing: Drawing): HTMLElement {
  const { misses, failures, wrong_calls, scored } = drawing.summary;
  return stack(
    scored > 0 && !misses.length && note("good", "لا أخطاء في هذه الحالات. أضف أصعب منها."),
    resultList(
      "استدعاءات خاطئة",
      "تفعل ما لم يطلبه أحد، فابدأ بها.",
      misses.slice(0, wrong_calls),
      drawing,
    ),
    resultList("استدعاءات فائتة", "لزم استدعاء ولم يقع.", misses.slice(wrong_calls), drawing),
    resultList("طلبات تعذّرت", "ليست أخطاء من النموذج، ولا تدخل في الدرجة.", failures, drawing),
  );
}
