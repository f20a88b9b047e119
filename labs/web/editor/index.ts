/** The code editor: CodeMirror, left to right, made safe for Arabic text and keyboards. */

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { jsonLanguage } from "@codemirror/lang-json";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { h, richText } from "../ui/dom";
import { arabicIsolates } from "./bidi";
import { symbolKeys } from "./keys";
import { hangingIndent, markedLine, setMarkedLine } from "./lines";
import { strayMarks } from "./stray-marks";
import type { Language } from "./strays";

export interface EditorOptions {
  language: Language;
  text: string;
  /** What screen readers call it. */
  label: string;
  /** Called for the learner's edits, not for `setText`. */
  onChange?: (text: string) => void;
  onRun?: () => void;
  /** A whole Python program: it gets completion, marks on its mistakes and a Run key. */
  assisted?: boolean;
}

export interface Editor {
  view: EditorView;
  /** The strip under the code, which stays on screen while the editor is in use. */
  dock: HTMLElement;
  getText(): string;
  /** Replaces the text, as one step that can be undone or else as the start of a new history. */
  setText(text: string, options?: { undoable?: boolean }): void;
  /** Marks the line of an error, counted from 1, until the next edit. */
  markLine(line: number | null): void;
  focus(): void;
  destroy(): void;
}

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--is-code-keyword)" },
  { tag: tags.string, color: "var(--is-code-string)" },
  { tag: [tags.number, tags.escape], color: "var(--is-code-number)" },
  { tag: tags.comment, color: "var(--is-code-comment)" },
  {
    tag: [tags.function(tags.variableName), tags.className, tags.propertyName, tags.meta],
    color: "var(--is-code-function)",
  },
]);

let editorsMade = 0;

export function createEditor(parent: HTMLElement, options: EditorOptions): Editor {
  const { language, onChange, onRun } = options;
  const helpId = `is-editor-help-${++editorsMade}`;
  const frame = h("div", { class: "is-editor", dir: "ltr" });
  parent.append(frame);

  const run = () => {
    onRun?.();
    return Boolean(onRun);
  };
  const undoHistory = new Compartment();
  const view = new EditorView({
    parent: frame,
    doc: options.text,
    extensions: [
      language === "python" ? pythonLanguage : jsonLanguage,
      indentUnit.of(language === "python" ? "    " : "  "),
      syntaxHighlighting(COLOURS),
      lineNumbers(),
      undoHistory.of(history()),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      EditorView.lineWrapping,
      hangingIndent,
      markedLine,
      arabicIsolates,
      strayMarks(language),
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Ctrl-Enter", run },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({
        dir: "ltr",
        tabindex: "0",
        "aria-label": options.label,
        "aria-describedby": helpId,
      }),
      EditorView.updateListener.of(({ transactions, state }) => {
        const edited = transactions.some((t) => t.docChanged && !t.annotation(Transaction.remote));
        if (edited) onChange?.(state.doc.toString());
      }),
    ],
  });

  // The symbol keys stay once shown: hiding them would move a button from under a finger.
  view.contentDOM.addEventListener("focus", () => frame.toggleAttribute("data-touched", true));

  const help = `${onRun ? "`Ctrl+Enter` للتشغيل، و" : ""}\`Esc\` ثم \`Tab\` لمغادرة المحرر`;
  const keys = symbolKeys(view, language, options.assisted ? onRun : undefined);
  const dock = h("div", { class: "is-editor__dock" }, keys);
  frame.append(
    dock,
    h("div", { class: "is-editor__help", id: helpId, dir: "rtl" }, richText(help)),
  );

  if (options.assisted) {
    const opened = view.state.doc;
    const load = () =>
      import("./assist").then(
        ({ assist }) => assist(view, dock, opened),
        () => {}, // The editor works without it.
      );
    view.contentDOM.addEventListener("focus", load, { once: true });
  }

  return {
    view,
    dock,
    getText: () => view.state.doc.toString(),
    setText(text, { undoable = true } = {}) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
      });
      if (undoable) return;
      // CodeMirror forgets its history only when the extension is taken out.
      view.dispatch({ effects: undoHistory.reconfigure([]) });
      view.dispatch({ effects: undoHistory.reconfigure(history()) });
    },
    markLine: (line) => view.dispatch({ effects: setMarkedLine.of(line) }),
    focus: () => view.focus(),
    destroy() {
      view.destroy();
      frame.remove();
    },
  };
}
