/** Python counts a line's characters, and CodeMirror the document's UTF-16 units. */

import { syntaxTree } from "@codemirror/language";
import type { EditorState, Text } from "@codemirror/state";

export function placeOf({ doc }: EditorState, position: number) {
  const line = doc.lineAt(position);
  const column = [...line.text.slice(0, position - line.from)].length;
  return { code: doc.toString(), line: line.number, column };
}

export function positionOf(doc: Text, number: number, column: number): number {
  const line = doc.line(Math.min(Math.max(number, 1), doc.lines));
  return line.from + [...line.text].slice(0, column).join("").length;
}

export function isInProse(state: EditorState, position: number): boolean {
  const { name } = syntaxTree(state).resolveInner(position, -1);
  return ["Comment", "String", "FormatString", "Escape"].includes(name);
}
