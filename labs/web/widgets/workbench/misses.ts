/** Each wrong choice, with the words of the request that caused it. */

import { scoreRow } from "../../trace/scores";
import { fill, h, richText, sentenceText } from "../../ui/dom";
import { note } from "../../ui/note";
import { muted, nameAt, shortList, stack } from "./pieces";
import type { Measurement, Row } from "./types";

export function missView(miss: Row, { names, threshold }: Measurement): HTMLElement {
  const { text, variety, expected, got, why = "", scores = [] } = miss;
  const scale = 1.15 * Math.max(threshold, ...scores.map(({ score }) => score));
  const share = (value: number) => `${(100 * Math.max(value, 0)) / scale}%`;
  return h(
    "div",
    { class: "is-workbench__miss", "data-role": "miss" },
    h(
      "div",
      {},
      h("strong", { dir: "auto" }, sentenceText(text)),
      " ",
      h("span", { class: "is-chip" }, variety),
    ),
    muted("الصواب: ", nameAt(names, expected), ". اختار: ", nameAt(names, got), "."),
    h("div", {}, richText(why)),
    h(
      "div",
      { class: "is-scores", style: `--threshold:${share(threshold)}` },
      ...scores.map((score) => scoreRow(score, share(score.score), false)),
    ),
  );
}

export function missesPanel() {
  const about = h("div");
  const list = shortList(2);
  return {
    element: stack(about, list.element),
    show(measured: Measurement): void {
      const misses = measured.rows.filter((row) => !row.right);
      // A wrong tool does more harm than none, so those come first.
      misses.sort((a, b) => Number(a.got === null) - Number(b.got === null));
      const legend = muted(
        `عدد الأخطاء ${misses.length}. تحت كل طلب درجة الأداة، وما أضافته كل كلمة إليها. `,
        h("span", { class: "is-scores__legend" }),
        `العتبة ${measured.threshold}، وما دونها لا يكفي للاستدعاء.`,
      );
      fill(about, misses.length ? legend : note("good", "لا أخطاء في هذه الطلبات. أضف أصعب منها."));
      list.draw(misses.map((miss) => () => missView(miss, measured)));
    },
  };
}
