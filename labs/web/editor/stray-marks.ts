/** Marks stray characters in the editor, and explains them in a panel that can mend them. */

import { type EditorState, type Extension, StateField } from "@codemirror/state";
import { Decoration, EditorView, type Panel, showPanel, WidgetType } from "@codemirror/view";
import { button, fill, h, richText } from "../ui/dom";
import { findStrays, type Language, LONGEST_SCANNED, type Stray } from "./strays";

const KINDS_LISTED = 4;
const LINES_LISTED = 5;

class InvisibleMark extends WidgetType {
  override eq(): boolean {
    return true;
  }

  toDOM(): HTMLElement {
    return h("span", { class: "is-stray", title: "محرف خفي" }, "·");
  }
}

const VISIBLE = Decoration.mark({ class: "is-stray" });
const INVISIBLE = Decoration.replace({ widget: new InvisibleMark() });

export function strayMarks(language: Language): Extension {
  const scan = ({ doc }: EditorState) =>
    doc.length > LONGEST_SCANNED ? [] : findStrays(doc.toString(), language);
  const field: StateField<Stray[]> = StateField.define({
    create: scan,
    update: (strays, change) => (change.docChanged ? scan(change.state) : strays),
    provide: (self) => [
      EditorView.decorations.from(self, decorate),
      showPanel.from(self, (strays) => (strays.length > 0 ? createPanel : null)),
    ],
  });

  function createPanel(view: EditorView): Panel {
    const mend = () => {
      view.dispatch({ changes: view.state.field(field), userEvent: "input.mend" });
      view.focus();
    };
    const list = h("div", { role: "status" });
    const fix = button("أصلحها كلها", mend, { "data-action": "fix" });
    const redraw = () => {
      const rows = explain(view.state, view.state.field(field));
      // A live region is read out whenever it is redrawn.
      if (rows.map((row) => row.textContent).join("") !== list.textContent) fill(list, ...rows);
    };
    return {
      dom: h("div", { class: "is-editor__strays", dir: "rtl" }, list, fix),
      mount: redraw,
      update: (update) => update.docChanged && redraw(),
    };
  }

  return field;
}

function decorate(strays: Stray[]) {
  return Decoration.set(
    strays.map(({ from, to, invisible }) => (invisible ? INVISIBLE : VISIBLE).range(from, to)),
  );
}

function explain(state: EditorState, strays: Stray[]): HTMLElement[] {
  const kinds = new Map<string, Set<number>>();
  for (const { explanation, from } of strays) {
    const lines = kinds.get(explanation) ?? new Set();
    kinds.set(explanation, lines.add(state.doc.lineAt(from).number));
  }
  const rows = [...kinds].slice(0, KINDS_LISTED).map(([explanation, lines]) => {
    const numbers = [...lines].slice(0, LINES_LISTED).join("، ");
    const place = `${lines.size > 1 ? "الأسطر" : "السطر"} ${numbers}`;
    const more = lines.size > LINES_LISTED ? " وغيرها" : "";
    return h("div", {}, h("strong", {}, `${place}${more}: `), richText(explanation));
  });
  if (kinds.size > KINDS_LISTED) rows.push(h("div", {}, "ومحارف أخرى معلَّمة في المحرر."));
  return rows;
}
