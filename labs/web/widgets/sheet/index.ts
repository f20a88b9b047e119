/** The button that prints a module's summary. sheet.css leaves the rest of the page out. */

import { button } from "../../ui/dom";

export function mount(root: HTMLElement): void {
  root.append(button("اطبع الخلاصة", () => window.print(), { "data-action": "print" }));
}
