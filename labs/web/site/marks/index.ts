/** Ticks finished lessons and modules in the navigation. */

import { allLabs, onStorageChange, peekLab } from "../../storage";
import { isFinished, labsOf, loadOutline } from "../../storage/outline";
import { h } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { siteUrl } from "../../ui/urls";

export function start(): void {
  let scheduled = false;
  // An import changes many labs at once.
  const schedule = () => {
    if (scheduled) return;
    scheduled = true;
    setTimeout(() => {
      scheduled = false;
      void markFinished();
    }, 50);
  };
  document$.subscribe(schedule);
  onStorageChange(({ id }) => peekLab(id)?.passed && schedule());
}

async function markFinished(): Promise<void> {
  // A new visitor has nothing to mark, and is spared the download.
  if (![...allLabs().values()].some((record) => record.passed)) return;
  const pages = ((await loadOutline()) ?? []).flatMap((module) => [
    { url: module.url, labs: labsOf(module) },
    ...module.lessons,
  ]);
  const finished = new Set(
    pages.filter((page) => isFinished(page.labs)).map((page) => siteUrl(page.url)),
  );
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".md-nav--primary a[href]")) {
    if (!finished.has(link.href) || link.querySelector(".is-finished")) continue;
    link.append(tick());
    // On a phone, the open lesson is listed by the label that opens its contents.
    link.parentElement?.querySelector(':scope > label[for="__toc"] > span')?.after(tick());
  }
}

function tick(): HTMLElement {
  return h("span", { class: "is-finished", role: "img", "aria-label": "مكتمل" }, icon("done"));
}
