/** Carries text from another widget, on this page or the one before, to the case file's import. */

import { h } from "../../ui/dom";
import { siteUrl } from "../../ui/urls";

const KEY = "istidaa:to-cases";
const SENT = "istidaa:sent-to-cases";
const NO_ROOM = "لم يتسع المتصفح لنقل النص. انسخه، وألصقه في لسان «استيراد» في الورشة.";

/** A link, so that the site's own navigation follows it. */
export function casesLink(
  label: string,
  text: () => string | null,
  refused: (message: string) => void,
): HTMLElement {
  const href = siteUrl("workbench/#cases");
  const link = h("a", { class: "is-button", href, "data-action": "to-cases" }, label);
  link.addEventListener("click", (event) => {
    try {
      sessionStorage.setItem(KEY, text() ?? "");
      window.dispatchEvent(new Event(SENT));
    } catch {
      event.preventDefault();
      event.stopPropagation();
      refused(NO_ROOM);
    }
  });
  return link;
}

export function onSent(take: (text: string) => void, signal: AbortSignal): void {
  function collect(): void {
    let text: string | null = null;
    try {
      text = sessionStorage.getItem(KEY);
      sessionStorage.removeItem(KEY);
    } catch {
      // Storage is blocked, and the sender has said so.
    }
    if (text) take(text);
  }
  window.addEventListener(SENT, collect, { signal });
  collect();
}
