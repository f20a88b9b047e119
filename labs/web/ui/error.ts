import { h, richText } from "./dom";
import { icon } from "./icons";
import { codeBlock } from "./output";

export interface PythonError {
  kind: string;
  traceback: string;
  explanation: string;
  line: number | null;
}

/** Python's own error as it is, under its Arabic explanation. */
export function errorView(error: PythonError): HTMLElement {
  const title = error.line === null ? "خطأ " : `خطأ في السطر ${error.line} `;
  return h(
    "div",
    { class: "is-verdict", "data-tone": "bad" },
    h("p", { class: "is-verdict__title" }, icon("alert"), title, h("code", {}, error.kind)),
    h("p", {}, richText(error.explanation)),
    error.traceback && codeBlock(error.traceback.trimEnd()),
  );
}
