/** Keeps Material's one-letter shortcuts (search, next page) out of every widget. */

export function start(): void {
  // Material listens on the window, one step further up.
  document.addEventListener("keydown", (event) => {
    const isCharacter = event.key?.length === 1 && !event.ctrlKey && !event.metaKey;
    if (isCharacter && event.target instanceof Element && event.target.closest("[data-widget]")) {
      event.stopPropagation();
    }
  });
}
