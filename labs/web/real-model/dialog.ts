/** The settings panel over the page, so that a learner keeps their place in a lesson. */

import { button, h } from "../ui/dom";
import { siteUrl } from "../ui/urls";
import { createPanel } from "./panel";

export function openModelSettings(): void {
  const closing = new AbortController();
  const close = () => dialog.close();
  const guide = h("a", { href: siteUrl("real-model/") }, "كيف أشغّل نموذجًا على جهازي؟");
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: "is-card is-model-dialog", "aria-label": "النموذج الذي يجيب" },
    h(
      "div",
      { class: "is-model-dialog__top" },
      h("strong", {}, "النموذج الذي يجيب"),
      button("أغلق", close, { "data-action": "close" }),
    ),
    createPanel(closing.signal),
    guide,
  );
  guide.addEventListener("click", close);
  // Material's one-letter shortcuts would turn the page underneath.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => {
    closing.abort();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}
