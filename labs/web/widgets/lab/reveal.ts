const behavior = () =>
  matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";

/** Scrolls just enough to show what a button brought, which on a phone is often off screen. */
export function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest", behavior: behavior() });
}

/** The same for something that may be long: its start, on half of the screen at most. */
export function revealStart(element: Element): void {
  const { top, height } = element.getBoundingClientRect();
  const header = document.querySelector(".md-header")?.getBoundingClientRect().bottom ?? 0;
  const below = top + Math.min(height, innerHeight / 2) + 8 - innerHeight;
  const above = top - 8 - header;
  if (below > 0 || above < 0) scrollBy({ top: below > 0 ? below : above, behavior: behavior() });
}

export function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
