/** Offers jedi's names after a dot, after two letters, or on request. */

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  completionKeymap,
  selectedCompletion,
  startCompletion,
} from "@codemirror/autocomplete?lazy";
import { EditorState, type Extension, Prec, StateField } from "@codemirror/state";
import { type EditorView, keymap, ViewPlugin } from "@codemirror/view";
import { askAssistant } from "../../runtime/assistant";
import { h } from "../../ui/dom";
import { symbolKey } from "../keys";
import { isInProse, placeOf } from "./places";

const WORD = /[\p{L}\p{N}_]*$/u;
const WHOLE_WORD = /^[\p{L}\p{N}_]*$/u;
const SHORTEST_WORD = 2;
/** `MAX_COMPLETIONS` in labkit. A list this long may have been cut. */
const LONGEST_LIST = 400;
const NOTICE_MILLISECONDS = 3000;

/** Dictation and a keyboard's clipboard arrive as typing too, but in whole phrases. */
const wasTyped = StateField.define<boolean>({
  create: () => false,
  update(typed, { changes }) {
    let isPhrase = false;
    changes.iterChanges((...change) => {
      isPhrase ||= /\S\s+\S/.test(change[4].toString());
    });
    return changes.empty ? typed : !isPhrase;
  },
});

export function completion(dock: HTMLElement): Extension {
  const notice = h("div", { class: "is-editor__notice", dir: "rtl" });
  let asked = 0;

  async function source(context: CompletionContext): Promise<CompletionResult | null> {
    const { state, pos, explicit, view } = context;
    const typed = wordBefore(state, pos);
    const from = pos - typed.length;
    const followsDot = /(?:[\p{L}_][\p{L}\p{N}_]*|[)\]}"'])\.$/u.test(lineBefore(state, from));
    const isAsked =
      explicit || (state.field(wasTyped) && (followsDot || typed.length >= SHORTEST_WORD));
    if (!isAsked || /^\p{N}/u.test(typed) || isInProse(state, pos)) return null;

    const mine = ++asked;
    const isWanted = () => mine === asked && !context.aborted && Boolean(view?.hasFocus);
    notice.textContent = "يجري تجهيز الإكمال…";
    const target = "labkit.editor.completion:complete";
    const names = await askAssistant<string[]>(target, placeOf(state, pos), { isWanted, explicit });
    if (mine === asked) tell(explicit && isWanted() ? names : null);
    if (!names || !view?.hasFocus) return null;
    return {
      from,
      options: names.map((label) => ({ label, boost: label.endsWith("=") ? 1 : 0 })),
      validFor: (text) =>
        names.length < LONGEST_LIST &&
        WHOLE_WORD.test(text) &&
        text.startsWith(typed) &&
        text.startsWith("_") === typed.startsWith("_"),
    };
  }

  /** A key that was pressed for completion never seems to do nothing. */
  function tell(names: string[] | undefined | null): void {
    const failure = names ? "لا اقتراحات هنا." : "تعذّر تجهيز الإكمال. تأكد من اتصالك.";
    notice.textContent = names === null || names?.length ? "" : failure;
    const mine = asked;
    setTimeout(() => mine === asked && notice.replaceChildren(), NOTICE_MILLISECONDS);
  }

  return [
    wasTyped,
    autocompletion({ override: [source], defaultKeymap: false, icons: false }),
    Prec.highest(
      keymap.of([
        { key: "Enter", run: acceptUnlessTyped },
        { key: "Tab", run: acceptCompletion },
        ...completionKeymap.filter(({ key }) => key !== "Enter"),
      ]),
    ),
    EditorState.phrases.of({ Completions: "اقتراحات الإكمال" }),
    ViewPlugin.define((view) => {
      const key = symbolKey("…", "اقترح إكمالًا", () => startCompletion(view));
      dock.querySelector("[data-action=run-key]")?.before(key);
      dock.append(notice);
      return {};
    }),
  ];
}

/** After a name that is already whole, Enter begins a new line. */
function acceptUnlessTyped(view: EditorView): boolean {
  const typed = wordBefore(view.state, view.state.selection.main.head);
  const offered = selectedCompletion(view.state)?.label.replace(/=$/, "");
  return offered !== typed && acceptCompletion(view);
}

const lineBefore = (state: EditorState, position: number) =>
  state.sliceDoc(Math.max(state.doc.lineAt(position).from, position - 200), position);

const wordBefore = (state: EditorState, position: number) =>
  WORD.exec(lineBefore(state, position))?.[0] ?? "";
