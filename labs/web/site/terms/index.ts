/** Shows a term's definition on hover, focus or touch. A plain title would serve only a mouse. */

import { h } from "../../ui/dom";

const MARGIN = 8;

export function start(): void {
  const tip = h("div", { class: "is-term-tip", id: "is-term-tip", role: "tooltip", hidden: true });
  document.body.append(tip);

  function follow(event: Event): void {
    if (event.target === tip) return;
    const term = event.target instanceof Element && event.target.closest<HTMLElement>(".is-term");
    tip.hidden = !term;
    if (!term) return;
    // Moved out of the title, so that the browser does not show it a second time.
    term.dataset.definition ??= term.title;
    term.removeAttribute("title");
    term.setAttribute("aria-describedby", tip.id);
    tip.textContent = term.dataset.definition;
    const box = term.getBoundingClientRect();
    const furthest = document.documentElement.clientWidth - tip.offsetWidth - MARGIN;
    const centred = box.left + (box.width - tip.offsetWidth) / 2;
    const fitsBelow = box.bottom + tip.offsetHeight < innerHeight;
    tip.style.left = `${Math.max(MARGIN, Math.min(centred, furthest))}px`;
    tip.style.top = `${scrollY + (fitsBelow ? box.bottom : box.top - tip.offsetHeight)}px`;
  }

  document.addEventListener("pointerover", follow);
  document.addEventListener("focusin", follow);
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") tip.hidden = true;
  });
}
