/** How each standing looks: a shape and words of its own, as well as a colour. */

import { h } from "../../ui/dom";
import { type IconName, icon } from "../../ui/icons";
import type { Standing } from "./pupils";

export const STANDINGS: Record<Standing, { picture: IconName | null; words: string }> = {
  verified: { picture: "shield", words: "نجاح مؤكَّد" },
  claimed: { picture: "check", words: "نجاح بحسب الملف، لم يُفحص" },
  refuted: { picture: "alert", words: "نجاح لم يؤكّده الفحص" },
  failed: { picture: "cross", words: "لم يجتز الفحص" },
  trying: { picture: "half", words: "حاول، لم يُفحص" },
  untried: { picture: null, words: "لم يحاول" },
};

export function mark(standing: Standing): HTMLElement {
  const { picture } = STANDINGS[standing];
  return h(
    "span",
    { class: "is-class__mark", "data-mark": standing },
    picture ? icon(picture) : "·",
  );
}

export function namedMark(standing: Standing): HTMLElement {
  return h("span", { class: "is-class__named" }, mark(standing), STANDINGS[standing].words);
}

export function legend(): HTMLElement {
  const standings = Object.keys(STANDINGS) as Standing[];
  return h("div", { class: "is-row is-class__legend" }, ...standings.map(namedMark));
}
