/** The test set: a form that adds to it, and what each model chose for each request. */

import { button, fill, h, sentenceText } from "../../ui/dom";
import { note } from "../../ui/note";
import { withRequests } from "./bench";
import {
  field,
  mark,
  muted,
  NO_TOOL,
  nameAt,
  QUIET,
  row,
  setOptions,
  shortList,
  stack,
  toolName,
} from "./pieces";
import type { Bench, Measurement, RealAnswer, Row } from "./types";

interface Handlers {
  bench(): Bench;
  reshape(next: Bench, message: string): void;
  /** null when no real model has been asked. */
  realAnswers(): ((row: Row) => RealAnswer | undefined) | null;
}

export function requestsPanel({ bench, reshape, realAnswers }: Handlers) {
  const typed = h("textarea", { class: "is-input", dir: "auto", rows: 2, "data-role": "request" });
  const label = h("select", { class: "is-input", "data-role": "expected" });
  const problem = h("div", { class: "is-workbench__stack", role: "alert" });
  const shipped = h("input", { type: "checkbox", "data-role": "shipped" });
  const list = shortList(6);

  function add(): void {
    const next = withRequests(bench(), typed.value, label.value || null);
    fill(problem, typeof next === "string" && note("bad", next));
    if (typeof next === "string") return;
    typed.value = "";
    reshape(next, "أُضيف ما كتبت إلى أول القائمة.");
  }

  function remove(text: string): void {
    const own = bench().own.filter((request) => request.text !== text);
    label.focus({ preventScroll: true });
    reshape({ ...bench(), own }, "حُذف الطلب.");
  }

  function heading(text: string, variety: string): HTMLElement {
    const isOwn = bench().own.some((request) => request.text === text);
    const attributes = { ...QUIET, "data-action": "remove-request", "aria-label": `احذف: ${text}` };
    return row(
      h("strong", { dir: "auto" }, sentenceText(text)),
      h("span", { class: "is-chip" }, variety),
      isOwn && button("احذف", () => remove(text), attributes),
    );
  }

  function requestView(one: Row, names: string[]): HTMLElement {
    const column = (role: string, title: string, content: Node | string) =>
      h("div", { "data-column": role }, muted(title), content);
    const answers = realAnswers();
    const real = answers?.(one);
    const called = real && toolName(real.called.join(" + ") || undefined);
    return h(
      "div",
      { "data-role": "case" },
      heading(one.text, one.variety),
      muted("الصواب: ", nameAt(names, one.expected)),
      h(
        "div",
        { class: "is-workbench__columns" },
        column("simulated", "المحاكى", mark(one.right, nameAt(names, one.got))),
        answers && column("real", "الحقيقي", real ? mark(real.right, called) : "لم يُسأل"),
      ),
    );
  }

  shipped.addEventListener("change", () => {
    const message = shipped.checked ? "ضُمّت الطلبات الجاهزة." : "يجري القياس على طلباتك وحدها.";
    reshape({ ...bench(), shipped: shipped.checked }, message);
  });

  return {
    element: stack(
      field("طلبات جديدة، واحد في كل سطر", typed),
      row(field("أداتها الصحيحة", label), button("أضف", add, { "data-action": "add-requests" })),
      problem,
      h("label", {}, shipped, " ضُمّ الطلبات الجاهزة. كتبها نموذج لغوي وحدّد أدواتها."),
      list.element,
    ),
    show(measured: Measurement | null): void {
      const { tools, own } = bench();
      const options = tools.map(({ keys, name }): [string, string] => [keys[0] ?? "", name]);
      setOptions(label, [...options, ["", NO_TOOL]]);
      shipped.checked = bench().shipped;
      const { rows = [], names = [] } = measured ?? {};
      const counted = new Set(rows.map(({ text }) => text));
      const left = own.filter(({ text }) => !counted.has(text));
      list.draw([
        ...left.map(
          ({ text }) =>
            () =>
              heading(text, "خارج القياس"),
        ),
        ...rows.map((one) => () => requestView(one, names)),
      ]);
    },
  };
}
