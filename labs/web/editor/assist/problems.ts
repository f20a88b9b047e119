/** Underlines a syntax error or undefined names after a pause in typing, and explains one. */

import { completionStatus } from "@codemirror/autocomplete?lazy";
import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin } from "@codemirror/view";
import { askAssistant } from "../../runtime/assistant";
import { fill, h, richText } from "../../ui/dom";
import { positionOf } from "./places";

interface Found {
  line: number;
  start: number;
  end: number;
  message: string;
}

interface Problem {
  from: number;
  to: number;
  message: string;
}

const PAUSE_MILLISECONDS = 900;

const setProblems = StateEffect.define<Problem[]>();

const known = StateField.define<Problem[]>({
  create: () => [],
  update(problems, { effects, changes }) {
    for (const effect of effects) if (effect.is(setProblems)) return effect.value;
    if (changes.empty) return problems;
    // One that is being edited may be mended, so it goes at once.
    return problems
      .filter(({ from, to }) => !changes.touchesRange(from, to))
      .map((one) => ({ ...one, from: changes.mapPos(one.from), to: changes.mapPos(one.to) }));
  },
  provide: (field) => EditorView.decorations.from(field, underline),
});

function underline(problems: Problem[]) {
  const marks = problems.map(({ from, to, message }) => {
    const attributes = { title: message.replaceAll("`", "") };
    return Decoration.mark({ class: "is-problem", attributes }).range(from, to);
  });
  return Decoration.set(marks, true);
}

export function problems(dock: HTMLElement, opened: Text): Extension {
  const plugin = ViewPlugin.define((view) => {
    const bar = h("div", { class: "is-editor__problem", dir: "rtl", role: "status" });
    dock.prepend(bar);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let checked = opened;

    function checkSoon(): void {
      clearTimeout(timer);
      if (view.state.doc !== checked) timer = setTimeout(check, PAUSE_MILLISECONDS);
    }

    async function check(): Promise<void> {
      // A name that is still being chosen is not yet wrong.
      if (completionStatus(view.state) === "active") return checkSoon();
      const { doc } = view.state;
      // Without the focus, a new message would move a button from under the pointer.
      const isWanted = () => view.hasFocus && view.state.doc === doc;
      const args = { code: doc.toString() };
      const target = "labkit.editor.problems:find_problems";
      const found = await askAssistant<Found[]>(target, args, { isWanted });
      if (!found || !isWanted()) return;
      if (completionStatus(view.state) === "active") return checkSoon();
      checked = doc;
      // Stray characters have a panel of their own, which can mend them.
      const shown = view.dom.querySelector(".is-editor__strays") ? [] : found;
      const placed = shown.map(({ line, start, end, message }) => ({
        from: positionOf(doc, line, start),
        to: positionOf(doc, line, end),
        message,
      }));
      view.dispatch({ effects: setProblems.of(placed.filter(({ from, to }) => from < to)) });
    }

    checkSoon();
    return {
      update({ docChanged, focusChanged }) {
        if (docChanged || focusChanged) checkSoon();
        explain(view, bar);
      },
      destroy: () => clearTimeout(timer),
    };
  });
  return [known, plugin];
}

/** The problem on the caret's line, or else the first. */
function explain({ state }: EditorView, bar: HTMLElement): void {
  const all = state.field(known);
  const lineOf = (position: number) => state.doc.lineAt(position).number;
  const caret = state.selection.main.head;
  const problem =
    all.find(({ from, to }) => from <= caret && caret <= to) ??
    all.find(({ from }) => lineOf(from) === lineOf(caret)) ??
    all[0];
  const count = all.length > 1 && problem ? ` (${all.indexOf(problem) + 1} من ${all.length})` : "";
  const place = problem && h("strong", {}, `السطر ${lineOf(problem.from)}${count}: `);
  const row = problem && h("div", {}, place, richText(problem.message));
  // A live region is read out whenever it is redrawn.
  if ((row?.textContent ?? "") !== bar.textContent) fill(bar, row);
}
