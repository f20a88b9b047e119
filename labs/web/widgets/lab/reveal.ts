/** Scrolls just enough to show what a button brought, which on a phone is often off screen. */
export function reveal(element: Element | null): void {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  element?.scrollIntoView({ block: "nearest", behavior: still ? "instant" : "smooth" });
}
