/** For several tools at once: how they stand, and a list to choose one from. */

import { button, fill, h } from "../../ui/dom";
import { badge, STANDINGS } from "./pieces";
import type { Report } from "./types";

const SEARCH_FROM = 9;
const MAX_PAIRS = 40;

export function overview(report: Report, choose: (index: number) => void) {
  const { tools, overlaps } = report;
  const search = h("input", {
    class: "is-input",
    type: "search",
    placeholder: "ابحث في الأسماء والأوصاف",
    "aria-label": "ابحث في الأدوات",
    hidden: tools.length < SEARCH_FROM,
  });
  const nameOf = (index: number) => h("bdi", {}, tools[index]?.name || "(بلا اسم)");
  const rows = tools.map((tool, index) => {
    const standing = tool.standing ?? "fine";
    const element = button("", () => choose(index), {
      class: "is-checker__tool",
      "data-tool": index,
    });
    fill(element, nameOf(index), badge(...STANDINGS[standing]));
    return { element, standing, words: `${tool.name} ${tool.description}`.toLowerCase() };
  });
  const nothing = h("div", { class: "is-checker__muted", hidden: true }, "لا أداة تطابق البحث.");
  let only: string | null = null;

  function filter(): void {
    const wanted = search.value.trim().toLowerCase();
    for (const row of rows) {
      row.element.hidden = !row.words.includes(wanted) || (only !== null && row.standing !== only);
    }
    nothing.hidden = rows.some((row) => !row.element.hidden);
    for (const one of filters) one.setAttribute("aria-pressed", String(one.dataset.only === only));
  }

  const filters = Object.entries(STANDINGS).flatMap(([standing, [, label]]) => {
    const count = rows.filter((row) => row.standing === standing).length;
    const toggle = () => {
      only = only === standing ? null : standing;
      filter();
    };
    return count ? [button(`${label}: ${count}`, toggle, { "data-only": standing })] : [];
  });
  search.addEventListener("input", filter);
  filter();

  const pairs = overlaps.slice(0, MAX_PAIRS).map(({ first, second, score }) => {
    const element = button("", () => choose(first), { class: "is-checker__tool" });
    const share = h("span", { class: "is-chip" }, `${Math.round(score * 100)}%`);
    fill(element, h("span", {}, nameOf(first), " و ", nameOf(second)), share);
    return element;
  });
  const list = (items: HTMLElement[]) => h("div", { class: "is-checker__tools" }, ...items);
  return {
    element: h(
      "div",
      { class: "is-card is-checker__overview is-checker__stack", "data-role": "overview" },
      h(
        "div",
        { class: "is-checker__row" },
        h("strong", {}, `الأدوات: ${tools.length}`),
        ...filters,
      ),
      search,
      list([...rows.map((row) => row.element), nothing]),
      pairs.length > 0 &&
        h("details", {}, h("summary", {}, `أزواج تتشابه أوصافها: ${overlaps.length}`), list(pairs)),
    ),
    mark(index: number): void {
      for (const [at, row] of rows.entries()) {
        row.element.setAttribute("aria-current", String(at === index));
      }
    },
  };
}
