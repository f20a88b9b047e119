/** The list of cases. Each opens in its place as a form. */

import { button, fill, h, sentenceText } from "../../ui/dom";
import { note } from "../../ui/note";
import { field, muted, NO_TOOL, row, shortList, stack, toolName } from "../workbench/pieces";
import { asText, LIMITS } from "./draft";
import { boundField, disclosure } from "./fields";
import type { Case, Editing, Review } from "./types";

const KNOWN = ["request", "tool", "arguments", "kind", "history", "result", "calls"];
const HINTS = {
  arguments: '{"time": "09:30"}',
  history: '[{"role": "user", "content": "…"}]',
  calls: '[{"tool": "…", "result": "…"}, {"tool": "…"}]',
};

export function casesPanel({ draft, typed, reshape }: Editing) {
  let problems: Review["problems"] = {};
  let opened = 0;
  /** What each drawn case does when a review arrives. Drawing it again would take the focus. */
  let refreshers: (() => void)[] = [];
  const list = shortList(5);
  const search = h("input", {
    type: "search",
    class: "is-input",
    placeholder: "ابحث بكلمة أو برقم الحالة",
    "aria-label": "ابحث في الحالات",
    "data-role": "search",
  });
  const onlyBad = h("input", { type: "checkbox", "data-role": "only-bad" });
  const filter = h("label", { hidden: true }, onlyBad, " المعيبة فقط");
  const nothing = muted();
  const add = button("أضف حالة", addCase, { "data-action": "add-case" });

  function addCase(): void {
    const cases = [...draft().cases, { request: "", tool: draft().tools[0]?.name ?? null }];
    reshape({ ...draft(), cases }, "أُضيفت حالة. اكتب طلبها.");
    open(cases.length);
  }

  function remove(gone: Case, number: number): void {
    opened = 0;
    const cases = draft().cases.filter((one) => one !== gone);
    reshape({ ...draft(), cases }, `حُذفت الحالة ${number}.`);
    add.focus({ preventScroll: true });
  }

  function toolField(one: Case, changed: () => void): HTMLElement {
    const names = draft().tools.map(({ name }) => name);
    const values = [...new Set<unknown>([one.tool, null, ...names])];
    const label = (value: unknown) =>
      value === undefined ? (one.calls ? "بحسب التسلسل" : "اختر") : asText(value) || NO_TOOL;
    const options = values.map((value) => h("option", {}, label(value)));
    const select = h("select", { class: "is-input", "data-field": "tool" }, ...options);
    select.addEventListener("change", () => {
      one.tool = values[select.selectedIndex];
      changed();
    });
    return field("الأداة الصحيحة", select);
  }

  function form(one: Case, number: number, changed: () => void): HTMLElement {
    const json = (label: string, key: keyof typeof HINTS) =>
      boundField(label, one, key, changed, { isCode: true, hint: HINTS[key] });
    const own = Object.keys(one).filter((key) => !KNOWN.includes(key));
    const more = stack(
      json("المحادثة قبل الطلب", "history"),
      boundField("نتيجة الأداة، لترى هل يتوقف بعدها", one, "result", changed),
      json("تسلسل استدعاءات، بدل الأداة الواحدة", "calls"),
      ...own.map((key) => boundField(key, one, key, changed)),
    );
    const hasMore = ["history", "result", "calls", ...own].some(
      (key) => asText(one[key]).length > 2,
    );
    return stack(
      boundField("الطلب", one, "request", changed),
      row(toolField(one, changed), boundField("الصنف", one, "kind", changed, { isLine: true })),
      json("الوسائط التي تُقارن", "arguments"),
      disclosure("محادثة أو تسلسل", hasMore, more),
      row(button("احذف الحالة", () => remove(one, number), { "data-action": "remove-case" })),
    );
  }

  function caseView(one: Case, number: number): HTMLElement {
    const [problem, body] = [stack(), h("div")];
    const head = button("", () => setOpen(!body.firstChild), {
      class: "is-casebench__case",
      "data-action": "edit-case",
    });
    function drawHead(): void {
      fill(
        head,
        h("span", { class: "is-chip" }, String(number)),
        h("span", { dir: "auto" }, sentenceText(asText(one.request).slice(0, 200) || "…")),
        muted(one.calls ? "تسلسل" : toolName(asText(one.tool) || undefined)),
      );
    }
    function setOpen(isOpen: boolean): void {
      if (isOpen) opened = number;
      else if (opened === number) opened = 0;
      head.setAttribute("aria-expanded", String(isOpen));
      const changed = () => {
        drawHead();
        typed();
      };
      fill(body, isOpen && form(one, number, changed));
    }
    const refresh = () => fill(problem, problems[number] && note("bad", problems[number]));
    refreshers.push(refresh);
    drawHead();
    refresh();
    setOpen(opened === number);
    return h("div", { "data-role": "case", "data-number": number }, stack(head, problem, body));
  }

  /** The case that is open comes first if the list would not reach it. */
  function draw(): void {
    const { cases } = draft();
    const wanted = search.value.trim().toLowerCase();
    const digits = wanted.replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) - 0x660));
    const fits = (one: Case, number: number) =>
      (!onlyBad.checked || number in problems) &&
      (!wanted || digits === String(number) || textOf(one).includes(wanted));
    const all = cases.map((one, index) => ({ one, number: index + 1 }));
    const found = all.filter(({ one, number }) => number === opened || fits(one, number));
    const place = found.findIndex(({ number }) => number === opened);
    if (place >= list.shown()) found.unshift(...found.splice(place, 1));
    refreshers = [];
    list.draw(
      found.map(
        ({ one, number }) =>
          () =>
            caseView(one, number),
      ),
    );
    nothing.textContent = found.length ? "" : cases.length ? "لا حالة تطابق." : "لا حالات بعد.";
    add.disabled = cases.length >= LIMITS.cases;
  }

  function open(number: number): void {
    opened = number;
    draw();
    list.element.querySelector<HTMLElement>(`[data-number="${number}"] textarea`)?.focus();
  }

  for (const control of [search, onlyBad]) {
    control.addEventListener("input", () => {
      opened = 0;
      draw();
    });
  }

  return {
    element: stack(
      h("div", { class: "is-casebench__search" }, search, add),
      filter,
      nothing,
      list.element,
    ),
    draw,
    open,
    showBad(): void {
      [onlyBad.checked, search.value, opened] = [true, "", 0];
      draw();
      onlyBad.focus();
    },
    /** The numbers of an earlier review belong to another list. */
    forget(): void {
      problems = {};
    },
    review(next: Review["problems"]): void {
      problems = next;
      filter.hidden = !onlyBad.checked && !Object.keys(problems).length;
      if (onlyBad.checked && !list.element.contains(document.activeElement)) draw();
      else for (const refresh of refreshers) refresh();
    },
  };
}

function textOf({ request, tool, kind }: Case): string {
  return [request, tool, kind].map((value) => asText(value).toLowerCase()).join("\n");
}
