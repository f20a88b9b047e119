/** Lets the keyboard reach, and so scroll, a table that is wider than the screen. */

export function start(): void {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  document$.subscribe(() => {
    observer.disconnect();
    for (const frame of document.querySelectorAll(".md-typeset__scrollwrap")) {
      observer.observe(frame);
    }
  });
}
