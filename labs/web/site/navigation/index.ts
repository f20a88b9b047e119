/**
 * Instant navigation at any address, so that Python survives the move between pages. Material
 * takes only links that its sitemap lists, and a sitemap is right for one port and sub-path.
 */

import { siteUrl } from "../../ui/urls";

declare const location$: { next(url: URL): void; subscribe(onMove: (url: URL) => void): void };

export function start(): void {
  let shown = location.pathname;
  location$.subscribe((url) => {
    shown = url.pathname;
  });

  beforeMaterial<MouseEvent>("click", (event) => {
    const url = pageLinkedBy(event);
    if (!url) return;
    event.stopImmediatePropagation();
    closeDrawer();
    // The browser itself scrolls to a heading of this page.
    if (url.pathname === shown && url.hash) return;
    event.preventDefault();
    if (url.pathname === shown) return scrollTo(0, 0);
    history.replaceState({ x: scrollX, y: scrollY }, "");
    history.pushState(null, "", url);
    location$.next(url);
  });

  // On a move within the first page, Material would fetch it again and so reset its labs.
  beforeMaterial<PopStateEvent>("popstate", (event) => {
    if (location.pathname !== shown) return;
    event.stopImmediatePropagation();
    if (event.state) scrollTo(0, event.state.y);
  });
}

/** overrides/main.html relays these events. */
function beforeMaterial<Relayed>(type: string, listener: (event: Relayed) => void): void {
  addEventListener(`is-${type}`, (relay) => listener((relay as CustomEvent<Relayed>).detail));
}

function pageLinkedBy(event: MouseEvent): URL | undefined {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (event.defaultPrevented || modified || !(link instanceof HTMLAnchorElement)) return;
  if (link.target || link.hasAttribute("download")) return;
  if (link.href.startsWith(siteUrl("")) && link.pathname.endsWith("/")) return new URL(link.href);
}

function closeDrawer(): void {
  document.querySelector<HTMLInputElement>("#__drawer:checked")?.click();
}
