/** The help of a lab's editor. It is fetched when the editor is first focused. */

import { StateEffect, type Text } from "@codemirror/state";
import { type EditorView, tooltips } from "@codemirror/view";
import { useStyles } from "../../ui/styles";
import css from "./assist.lazy.css";
import { completion } from "./completion";
import { keepDockInView, visibleSpace } from "./dock";
import { problems } from "./problems";
import { signatures } from "./signatures";

/** `opened` is the code that the editor began with, which is not checked until it is edited. */
export function assist(view: EditorView, dock: HTMLElement, opened: Text): void {
  useStyles(css);
  view.dispatch({
    effects: StateEffect.appendConfig.of([
      keepDockInView(dock),
      tooltips({ tooltipSpace: () => visibleSpace(dock) }),
      problems(dock, opened),
      completion(dock),
      signatures,
    ]),
  });
}
