/** Lets Arabic read from the right inside a left-to-right line, without moving its neighbours. */

import { syntaxTree } from "@codemirror/language";
import { Prec, type Range } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  Direction,
  EditorView,
  ViewPlugin,
} from "@codemirror/view";
import { leftToRightSpans } from "../ui/direction";

const ISOLATE = Decoration.mark({
  attributes: { dir: "rtl" },
  class: "is-editor__arabic",
  bidiIsolate: Direction.RTL,
});

const NESTED = Decoration.mark({ attributes: { dir: "ltr" }, bidiIsolate: Direction.LTR });

const ARABIC = String.raw`[\u0600-\u06ff]`;
// A comment that opens in Arabic is one sentence, Latin words included.
const COMMENT = new RegExp(String.raw`(?<=^#+\s*)(?=[^\s#])\P{L}*?${ARABIC}.*`, "gu");
// So is a string's text, up to a quote, an escape or a placeholder.
const TEXT = new RegExp(
  String.raw`(?<=(?:^|["'}]|\\n)[\s:.\-]*)${ARABIC}[^"'\\{}]*(?<! (?= *\{))`,
  "gu",
);
const PHRASE = new RegExp(String.raw`${ARABIC}(?:[^"'()[\]{}<>=|,:\\]*${ARABIC})?[.!]?`, "gu");
const WORD = new RegExp(`${ARABIC}(?:(?:\\w+| )?${ARABIC})*`, "gu");
const TEXT_OR_PHRASE = new RegExp(`${TEXT.source}|${PHRASE.source}`, "gu");
const COMMENT_OR_PHRASE = new RegExp(`${COMMENT.source}|${PHRASE.source}`, "gu");

const PATTERNS: Record<string, RegExp> = {
  Comment: COMMENT_OR_PHRASE,
  String: TEXT_OR_PHRASE,
  FormatString: TEXT_OR_PHRASE,
  PropertyName: TEXT_OR_PHRASE,
};

function isolates(view: EditorView): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  const mark = (from: number, to: number, pattern: RegExp) => {
    let start = from;
    for (const line of view.state.sliceDoc(from, to).split("\n")) {
      for (const found of line.matchAll(pattern)) {
        const at = start + found.index;
        ranges.push(ISOLATE.range(at, at + found[0].length));
        for (const span of leftToRightSpans(found[0])) {
          ranges.push(NESTED.range(at + span[0], at + span[1]));
        }
      }
      start += line.length + 1;
    }
  };
  for (const visible of view.visibleRanges) {
    let reached = visible.from;
    syntaxTree(view.state).iterate({
      ...visible,
      enter(node) {
        const pattern = PATTERNS[node.name];
        if (!pattern) return true;
        const from = Math.max(node.from, reached);
        mark(reached, from, WORD);
        reached = Math.min(node.to, visible.to);
        mark(from, reached, pattern);
        return false;
      },
    });
    mark(reached, visible.to, WORD);
  }
  return Decoration.set(ranges, true);
}

export const arabicIsolates = ViewPlugin.define(
  (view) => ({
    ranges: isolates(view),
    update({ view, docChanged, viewportChanged, startState, state }) {
      const reparsed = syntaxTree(startState) !== syntaxTree(state);
      if (docChanged || viewportChanged || reparsed) this.ranges = isolates(view);
    },
  }),
  {
    provide(plugin) {
      const ranges = (view: EditorView) => view.plugin(plugin)?.ranges ?? Decoration.none;
      // Declared to the editor as well as drawn, or the cursor and the selection would disagree.
      return [
        EditorView.outerDecorations.of(ranges),
        Prec.lowest(EditorView.bidiIsolatedRanges.of(ranges)),
      ];
    },
  },
);
