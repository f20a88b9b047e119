/** Why the simulated model chose a tool: each tool's score against the threshold. */

import { h, sentenceText } from "../ui/dom";
import type { Choice, Score } from "./types";

const TOOLS_SHOWN = 5;
const WORDS_SHOWN = 5;

export function choiceView({ request, threshold, scores }: Choice): HTMLElement {
  const best = scores[0]?.score ?? 0;
  const scale = Math.max(best, threshold, Number.EPSILON) * 1.15;
  const share = (value: number) => `${(100 * Math.max(value, 0)) / scale}%`;
  const rows = scores
    .slice(0, TOOLS_SHOWN)
    .map((score, place) => scoreRow(score, share(score.score), place === 0 && best >= threshold));
  const rest = scores.length - rows.length;
  return h(
    "div",
    { class: "is-scores", style: `--threshold:${share(threshold)}` },
    h(
      "div",
      { class: "is-scores__about" },
      "درجة كل أداة للطلب «",
      h("bdi", {}, sentenceText(request)),
      "»",
    ),
    ...rows,
    h(
      "div",
      { class: "is-scores__about" },
      h("span", { class: "is-scores__legend" }),
      `العتبة ${threshold.toFixed(2)}`,
      best < threshold ? "، ولم تبلغها أي أداة." : "، وما دونها لا يكفي للاستدعاء.",
      rest > 0 && ` أدوات أخرى درجاتها أدنى: ${rest}.`,
    ),
  );
}

export function scoreRow(
  { name, score, words }: Score,
  length: string,
  leads: boolean,
): HTMLElement {
  const causes = words
    .filter(([, contribution]) => Math.abs(contribution) >= 0.005)
    .slice(0, WORDS_SHOWN)
    .map(([word, contribution]) =>
      h(
        "span",
        { class: "is-chip", "data-tone": contribution < 0 ? "bad" : "model" },
        h("bdi", {}, word),
        " ",
        h("bdi", { dir: "ltr" }, `${contribution < 0 ? "" : "+"}${contribution.toFixed(2)}`),
      ),
    );
  return h(
    "div",
    { class: "is-scores__row", "data-leads": leads },
    h("span", {}, h("code", {}, name), leads && h("strong", {}, " الأعلى")),
    h("bdi", { dir: "ltr" }, score.toFixed(2)),
    h("span", { class: "is-scores__bar", style: `--length:${length}` }),
    causes.length > 0 && h("span", { class: "is-scores__words" }, ...causes),
  );
}
