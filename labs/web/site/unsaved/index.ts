/** Tells the learner, inside whichever widget they are using, that their work was not saved. */

import { hasUnsavedWork, onStorageChange } from "../../storage";
import { unsavedNote } from "../../ui/unsaved";

export function start(): void {
  onStorageChange(({ id, source, state }) => {
    if (source !== "this-tab") return;
    const widget = document.querySelector(`[data-lab="${CSS.escape(id)}"]`);
    const shown = widget?.querySelector(":scope > [data-role=unsaved]");
    if (state === "saved") shown?.remove();
    else if (!shown) widget?.append(unsavedNote(state));
    // Listening only while there is something to lose keeps the back button's cache.
    if (hasUnsavedWork()) window.addEventListener("beforeunload", askBeforeLeaving);
    else window.removeEventListener("beforeunload", askBeforeLeaving);
  });
}

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}
