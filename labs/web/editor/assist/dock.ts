/** Keeps the editor's dock above a phone's keyboard, and the caret above the dock. */

import type { Extension } from "@codemirror/state";
import { type EditorView, type Rect, ViewPlugin } from "@codemirror/view";

const BREATH = 8;
const SHORTEST_KEYBOARD = 120;

const headerBottom = () =>
  Math.max(document.querySelector(".md-header")?.getBoundingClientRect().bottom ?? 0, 0);

/** A keyboard covers the page without making it shorter, so `sticky` does not know of it. */
function keyboardHeight(): number {
  const seen = window.visualViewport;
  if (!seen || seen.scale > 1.01) return 0;
  return Math.max(innerHeight - seen.height - seen.offsetTop, 0);
}

/** The part of the screen that neither the site's header, the keyboard nor the dock covers. */
export function visibleSpace(dock: HTMLElement): Rect {
  const bottom = innerHeight - keyboardHeight();
  const isAtFoot = dock.getBoundingClientRect().bottom > bottom - 6 * BREATH;
  return {
    left: BREATH / 2,
    right: document.documentElement.clientWidth - BREATH / 2,
    top: headerBottom(),
    bottom: bottom - (isAtFoot ? dock.offsetHeight : 0),
  };
}

/** Scrolls the page just enough that a place in the code is clear of all three. */
export function showPlace(view: EditorView, dock: HTMLElement, position: number): void {
  const line = view.lineBlockAt(position);
  const place = view.coordsAtPos(position) ?? {
    top: view.documentTop + line.top,
    bottom: view.documentTop + line.bottom,
  };
  const below = place.bottom + BREATH - (innerHeight - keyboardHeight() - dock.offsetHeight);
  const above = place.top - BREATH - headerBottom();
  if (below > 0 || above < 0) scrollBy({ top: below > 0 ? below : above, behavior: "instant" });
}

export function keepDockInView(dock: HTMLElement): Extension {
  return ViewPlugin.define((view) => {
    const leaving = new AbortController();
    const lift = () => dock.style.setProperty("--keyboard", `${keyboardHeight()}px`);
    const showCaret = () => {
      lift();
      if (view.hasFocus) showPlace(view, dock, view.state.selection.main.head);
    };
    let height = window.visualViewport?.height ?? 0;
    const onResize = () => {
      const before = height;
      height = window.visualViewport?.height ?? 0;
      // An address bar resizes it too, while the learner scrolls away on purpose.
      if (before - height > SHORTEST_KEYBOARD) showCaret();
      else lift();
    };
    window.visualViewport?.addEventListener("resize", onResize, { signal: leaving.signal });
    window.visualViewport?.addEventListener("scroll", lift, { signal: leaving.signal });
    const growing = new ResizeObserver(() => {
      const top = view.coordsAtPos(view.state.selection.main.head)?.top ?? -1;
      if (top > 0 && top < innerHeight) showCaret();
    });
    growing.observe(dock);
    return {
      update({ transactions }) {
        const moved = transactions.some((one) => one.scrollIntoView || one.isUserEvent("input"));
        // After CodeMirror's own scrolling, which knows nothing of the dock.
        if (moved) requestAnimationFrame(() => requestAnimationFrame(showCaret));
      },
      destroy() {
        leaving.abort();
        growing.disconnect();
      },
    };
  });
}
