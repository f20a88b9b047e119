/** Shows the parameters of the call that is being typed, above its line. */

import { syntaxTree } from "@codemirror/language";
import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { keymap, showTooltip, type Tooltip, ViewPlugin } from "@codemirror/view";
import { askAssistant } from "../../runtime/assistant";
import { codeText, h } from "../../ui/dom";
import { placeOf } from "./places";

interface Signature {
  name: string;
  parameters: string[];
  active: number | null;
}

const PAUSE_MILLISECONDS = 250;
/** An SDK's call takes dozens, which would cover a phone's screen. */
const PARAMETERS_SHOWN = 7;

const setSignature = StateEffect.define<Tooltip | null>();

const shown = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, change) {
    for (const effect of change.effects) if (effect.is(setSignature)) return effect.value;
    if (!tooltip || (change.selection && !change.docChanged)) return null;
    const before = callStart(change.startState);
    const isSameCall = before !== null && callStart(change.state) === change.changes.mapPos(before);
    return isSameCall ? { ...tooltip, pos: change.state.selection.main.head } : null;
  },
  provide: (field) => showTooltip.from(field),
});

/** Where the arguments around the caret open. */
function callStart(state: EditorState): number | null {
  const caret = state.selection.main.head;
  const tree = syntaxTree(state);
  for (let node: typeof tree.topNode | null = tree.resolveInner(caret, -1); node; ) {
    const isClosed = node.to === caret && node.lastChild?.name === ")";
    if (node.name === "ArgList" && !isClosed) return node.from;
    node = node.parent;
  }
  return null;
}

function tooltipFor({ name, parameters, active }: Signature, pos: number): Tooltip {
  const first = Math.max((active ?? 0) + 2 - PARAMETERS_SHOWN, 0);
  const pieces = parameters.slice(first, first + PARAMETERS_SHOWN).map((text, index) => {
    const isActive = first + index === active;
    // Only the parameter at the caret has its type and its default.
    return isActive ? h("mark", {}, codeText(text)) : text.replace(/[:=].*/, "");
  });
  if (first > 0) pieces.unshift("…");
  if (first + PARAMETERS_SHOWN < parameters.length) pieces.push("…");
  const listed = pieces.flatMap((piece, index) => (index ? [", ", piece] : [piece]));
  const dom = () => h("div", { class: "is-signature" }, h("b", {}, name), "(", ...listed, ")");
  return { pos, above: true, create: () => ({ dom: dom() }) };
}

const asker = ViewPlugin.define((view) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hide = () => view.state.field(shown) && view.dispatch({ effects: setSignature.of(null) });

  async function ask(): Promise<void> {
    const { doc, selection } = view.state;
    const caret = selection.main.head;
    const isWanted = () =>
      view.hasFocus && view.state.doc === doc && view.state.selection.main.head === caret;
    const target = "labkit.editor.completion:signature";
    const found = await askAssistant<Signature>(target, placeOf(view.state, caret), { isWanted });
    if (isWanted())
      view.dispatch({ effects: setSignature.of(found ? tooltipFor(found, caret) : null) });
  }

  return {
    update({ transactions, state, focusChanged }) {
      const isTyping = transactions.some((one) =>
        ["input.type", "input.complete", "delete"].some((event) => one.isUserEvent(event)),
      );
      if (!isTyping && !focusChanged) return;
      clearTimeout(timer);
      if (!view.hasFocus) timer = setTimeout(hide);
      else if (isTyping && callStart(state) !== null) timer = setTimeout(ask, PAUSE_MILLISECONDS);
    },
    destroy: () => clearTimeout(timer),
  };
});

export const signatures: Extension = [
  shown,
  asker,
  keymap.of([
    {
      key: "Escape",
      run(view) {
        view.dispatch({ effects: setSignature.of(null) });
        return false; // Escape also frees Tab to leave the editor.
      },
    },
  ]),
];
