/** The help of a lab's editor. It is fetched when the editor is first focused. */

import { StateEffect } from "@codemirror/state";
import { type EditorView, tooltips } from "@codemirror/view";
import { useStyles } from "../../ui/styles";
import css from "./assist.lazy.css";
import { completion } from "./completion";
import { keepDockInView, visibleSpace } from "./dock";
import { problems } from "./problems";
import { signatures } from "./signatures";

export function assist(view: EditorView, dock: HTMLElement): void {
  useStyles(css);
  view.dispatch({
    effects: StateEffect.appendConfig.of([
      keepDockInView(dock),
      tooltips({ tooltipSpace: () => visibleSpace(dock) }),
      problems(dock),
      completion(dock),
      signatures,
    ]),
  });
}
