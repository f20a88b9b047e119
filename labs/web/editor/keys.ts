/** A row of the symbols that a phone's keyboard hides, shown on touch screens. */

import { insertBracket } from "@codemirror/autocomplete";
import { indentLess, indentMore, undo } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { button, h } from "../ui/dom";
import { icon, iconButton } from "../ui/icons";
import type { Language } from "./strays";

const SYMBOLS = { python: `:()"=[]{}_,.#`, json: `{}":,[]` };

export function symbolKey(content: Node | string, name: string, press: () => void): HTMLElement {
  const element = button("", press, { class: null, tabindex: -1, "aria-label": name });
  element.append(content);
  return element;
}

export function symbolKeys(view: EditorView, language: Language, onRun?: () => void): HTMLElement {
  const type = (symbol: string) =>
    view.dispatch(
      insertBracket(view.state, symbol) ??
        view.state.update(view.state.replaceSelection(symbol), { userEvent: "input.type" }),
    );
  const row = h(
    "div",
    { class: "is-editor__keys", role: "group", "aria-label": "رموز البرمجة" },
    symbolKey(icon("indent"), "زد الإزاحة", () => indentMore(view)),
    symbolKey(icon("outdent"), "أنقص الإزاحة", () => indentLess(view)),
    ...[...SYMBOLS[language]].map((symbol) => symbolKey(symbol, symbol, () => type(symbol))),
    symbolKey(icon("reset"), "تراجع", () => undo(view)),
  );
  if (onRun) row.append(runKey(view, onRun));
  // The editor keeps the focus, so the phone's keyboard stays open.
  row.addEventListener("mousedown", (event) => event.preventDefault());
  return row;
}

/** With the keyboard open, the Run button under a long program is out of reach. */
function runKey(view: EditorView, onRun: () => void): HTMLElement {
  const run = () => {
    view.contentDOM.blur(); // Closes the keyboard, which would cover the result.
    onRun();
  };
  return iconButton("play", "شغّل", run, { class: null, tabindex: -1, "data-action": "run-key" });
}
