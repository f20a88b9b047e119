/** Small parts that the workbench's panels share. */

import { button, type Child, fill, h } from "../../ui/dom";
import { icon } from "../../ui/icons";
import type { Tally } from "./types";

export const NO_TOOL = "بلا أداة";
export const CAUTION = "درجة النموذج المحاكى تهديك في صياغة الأدوات، ولا تتنبأ بدرجة نموذج لغوي.";
export const QUIET = { class: "is-button is-button--quiet" };

export function toolName(name: string | undefined): HTMLElement {
  return name === undefined
    ? h("span", {}, NO_TOOL)
    : h("bdi", { class: "is-workbench__name" }, name);
}

export function nameAt(names: string[], place: number | null): HTMLElement {
  return toolName(place === null ? undefined : names[place]);
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function outOf({ right, total }: Tally): string {
  return `${right} من ${total}`;
}

export function mark(right: boolean, ...content: Child[]): HTMLElement {
  return h(
    "span",
    { class: "is-workbench__mark", "data-tone": right ? "good" : "bad" },
    icon(right ? "check" : "cross"),
    h("span", { class: "is-visually-hidden" }, right ? "أصاب: " : "أخطأ: "),
    h("span", {}, ...content),
  );
}

export function muted(...content: Child[]): HTMLElement {
  return h("div", { class: "is-workbench__muted" }, ...content);
}

export function row(...content: Child[]): HTMLElement {
  return h("div", { class: "is-workbench__row" }, ...content);
}

export function stack(...content: Child[]): HTMLElement {
  return h("div", { class: "is-workbench__stack" }, ...content);
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "is-workbench__field" }, h("span", {}, label), control);
}

/** Replaces a list's options, and keeps the chosen one if it is still there. */
export function setOptions(select: HTMLSelectElement, options: [string, string][]): void {
  const chosen = select.value;
  fill(select, ...options.map(([value, label]) => h("option", { value }, label)));
  if (options.some(([value]) => value === chosen)) select.value = chosen;
}

/** A long list, drawn a few items at a time. It stays as long as the learner has made it. */
export function shortList(step: number) {
  const items = h("div", { class: "is-workbench__list", tabindex: -1 });
  let shown = step;
  let all: (() => HTMLElement)[] = [];
  const more = button("", showMore, { "data-action": "more" });

  function showMore(): void {
    shown += 3 * step;
    draw(all);
    if (more.hidden) items.focus({ preventScroll: true });
  }

  function draw(next: typeof all): void {
    all = next;
    fill(items, ...all.slice(0, shown).map((make) => make()));
    more.hidden = all.length <= shown;
    more.textContent = `اعرض المزيد (بقي ${all.length - shown})`;
  }

  return { element: stack(items, more), draw, shown: () => shown };
}
