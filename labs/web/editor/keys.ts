/** A row of the symbols that a phone's keyboard hides, shown on touch screens. */

import { insertBracket } from "@codemirror/autocomplete";
import { indentLess, indentMore, undo } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { button, h } from "../ui/dom";
import { icon } from "../ui/icons";
import type { Language } from "./strays";

const SYMBOLS = { python: `:()"=[]{}_,.#`, json: `{}":,[]` };

export function symbolKeys(view: EditorView, language: Language): HTMLElement {
  const key = (content: Node | string, name: string, press: () => void) => {
    const element = button("", press, { class: null, tabindex: -1, "aria-label": name });
    element.append(content);
    return element;
  };
  const type = (symbol: string) =>
    view.dispatch(
      insertBracket(view.state, symbol) ??
        view.state.update(view.state.replaceSelection(symbol), { userEvent: "input.type" }),
    );
  const row = h(
    "div",
    { class: "is-editor__keys", role: "group", "aria-label": "رموز البرمجة" },
    key(icon("indent"), "زد الإزاحة", () => indentMore(view)),
    key(icon("outdent"), "أنقص الإزاحة", () => indentLess(view)),
    ...[...SYMBOLS[language]].map((symbol) => key(symbol, symbol, () => type(symbol))),
    key(icon("reset"), "تراجع", () => undo(view)),
  );
  // The editor keeps the focus, so the phone's keyboard stays open.
  row.addEventListener("mousedown", (event) => event.preventDefault());
  return row;
}
