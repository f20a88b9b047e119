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
  // A record goes when an import is undone, and its pass with it.
  onStorageChange(({ id }) => (peekLab(id) ?? { passed: true }).passed && schedule());
}

async function markFinished(): Promise<void> {
  // A new visitor has nothing to mark, and is spared the download.
  const modules = [...allLabs().values()].some(({ passed }) => passed) && (await loadOutline());
  for (const old of document.querySelectorAll(".is-finished")) old.remove();
  const pages = (modules || []).flatMap((module) => [
    { url: module.url, labs: labsOf(module) },
    ...module.lessons,
  ]);
  const finished = new Set(
    pages.filter((page) => isFinished(page.labs)).map((page) => siteUrl(page.url)),
  );
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".md-nav--primary a[href]")) {
    if (!finished.has(link.href)) continue;
    link.append(tick());
    // On a phone, the open lesson is listed by the label that opens its contents.
    link.parentElement?.querySelector(':scope > label[for="__toc"] > span')?.after(tick());
  }
}

function tick(): HTMLElement {
  return h("span", { class: "is-finished", role: "img", "aria-label": "مكتمل" }, icon("done"));
}
