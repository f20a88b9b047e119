import { button, type Child, fill, h } from "../ui/dom";

/** A button and the panel that it opens. The panel is drawn only while it is open. */
export function disclosure(
  attributes: Record<string, string>,
  label: Child[],
  content: () => Child[],
  open = false,
): { opener: HTMLElement; panel: HTMLElement } {
  const panel = h("div");
  const opener = button("", () => setOpen(Boolean(panel.hidden)), attributes);
  function setOpen(isOpen: boolean): void {
    panel.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
    fill(panel, ...(isOpen ? content() : []));
  }
  fill(opener, ...label);
  setOpen(open);
  return { opener, panel };
}
