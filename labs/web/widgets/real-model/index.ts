/** The settings panel, placed in a page. */

import { createPanel } from "../../real-model/panel";
import { fill } from "../../ui/dom";

export function mount(root: HTMLElement, signal: AbortSignal): void {
  root.classList.add("is-card");
  fill(root, createPanel(signal, root));
}
