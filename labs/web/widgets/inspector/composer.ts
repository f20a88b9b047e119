/** A request edited by hand. It is sent as it is, however broken. */

import { createEditor, type Editor } from "../../editor";
import { h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import type { Store } from "./saved";
import type { Action } from "./types";

export function createComposer(
  { saved, save }: Store,
  start: (action: Action) => void,
  signal: AbortSignal,
) {
  const frame = h("div", { class: "is-inspector__editor" });
  const fresh = h("input", { type: "checkbox", "data-option": "fresh" });
  const send = () => start({ do: "send", text: saved.draft, fresh: fresh.checked });
  const attributes = { class: "is-button is-button--primary", "data-action": "send" };
  const element = h(
    "div",
    { class: "is-inspector__stack", "data-role": "composer", hidden: true },
    h("div", { class: "is-inspector__heading" }, "طلب تكتبه بيدك، ويُرسل كما هو ولو كان معيبًا"),
    frame,
    h(
      "div",
      { class: "is-inspector__row" },
      iconButton("call", "أرسل", send, attributes),
      h("label", { class: "is-inspector__option" }, fresh, "في اتصال جديد، بلا رسالة قبله"),
    ),
  );
  let editor: Editor | undefined;
  /** Whether the draft may hold typing, and not only a copy of a message. */
  let isOwn = Boolean(saved.draft);

  function show(): Editor {
    element.hidden = false;
    editor ??= createEditor(frame, {
      language: "json",
      text: saved.draft,
      label: "رسالة JSON-RPC",
      onChange(draft) {
        isOwn = true;
        save({ draft });
      },
      onRun: send,
    });
    return editor;
  }

  signal.addEventListener("abort", () => editor?.destroy());
  if (saved.draft) show();
  return {
    element,
    refresh(): void {
      isOwn = Boolean(saved.draft);
      if (editor || saved.draft) show().setText(saved.draft, { undoable: false });
    },
    edit(draft: string): void {
      save({ draft }, { keep: isOwn });
      isOwn = false;
      show().setText(draft);
      show().focus();
      element.scrollIntoView({ block: "nearest" });
    },
  };
}
