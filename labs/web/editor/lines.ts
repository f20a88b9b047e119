/** Line decorations: the line of an error, and the indent of wrapped lines. */

import { type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export const setMarkedLine = StateEffect.define<number | null>();

const MARKED = Decoration.line({ class: "is-editor__marked" });

export const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    for (const effect of effects) {
      if (!effect.is(setMarkedLine)) continue;
      const line = effect.value;
      if (line === null || line < 1 || line > newDoc.lines) return Decoration.none;
      return Decoration.set(MARKED.range(newDoc.line(line).from));
    }
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

const DEEPEST_HANG = 14;

/** Python is read by its indentation, so a wrapped line continues under its own start. */
export const hangingIndent = EditorView.decorations.of((view) => {
  const ranges: Range<Decoration>[] = [];
  for (let position = view.viewport.from; position <= view.viewport.to; ) {
    const line = view.state.doc.lineAt(position);
    const hang = Math.min(line.text.search(/[^ ]|$/) + 2, DEEPEST_HANG);
    ranges.push(Decoration.line({ attributes: { style: `--hang:${hang}ch` } }).range(line.from));
    position = line.to + 1;
  }
  return Decoration.set(ranges);
});
