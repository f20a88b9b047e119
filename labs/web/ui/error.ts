import { h, richText } from "./dom";
import { icon } from "./icons";
import { codeBlock } from "./output";

export interface PythonError {
  kind: string;
  traceback: string;
  explanation: string;
  line: number | null;
  /** What the failing line read. A result stored by an earlier release has none. */
  variables?: { name: string; value: string }[];
}

/** Python's own error as it is, under its Arabic explanation. */
export function errorView(error: PythonError): HTMLElement {
  const title = error.line === null ? "خطأ " : `خطأ في السطر ${error.line} `;
  const values = (error.variables ?? []).map(({ name, value }) => `${name} = ${value}`);
  return h(
    "div",
    { class: "is-verdict", "data-tone": "bad" },
    h("p", { class: "is-verdict__title" }, icon("alert"), title, h("code", {}, error.kind)),
    h("p", {}, richText(error.explanation)),
    values.length > 0 && h("p", {}, "قيم المتغيرات في هذا السطر:"),
    values.length > 0 && h("div", { "data-role": "variables" }, codeBlock(values.join("\n"))),
    error.traceback && codeBlock(error.traceback.trimEnd()),
  );
}
