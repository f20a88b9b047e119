/** Starts the service worker once the page has loaded, and tells it what the page has used. */

import { siteUrl } from "../../ui/urls";
import { watchInstallOffer } from "./install";
import { watchReleases } from "./releases";
import { register, send } from "./worker";

/** Storing waits for a lull, so that it never competes with a lab. */
const QUIET_MILLISECONDS = 500;
const BUSY_LAB = "[data-lab]:is([data-state=loading], [data-state=running])";

export function start(): void {
  watchInstallOffer();
  if (!("serviceWorker" in navigator)) return;
  const begin = () =>
    register().then(
      (registration) => {
        watchReleases(registration);
        reportUse(registration);
      },
      () => {}, // The course works without one.
    );
  if (document.readyState === "complete") void begin();
  else addEventListener("load", begin, { once: true });
}

function reportUse(registration: ServiceWorkerRegistration): void {
  const icons = document.querySelectorAll<HTMLLinkElement>("link[rel=icon], link[rel=manifest]");
  const used = new Set([location.href, ...[...icons].map(({ href }) => href)]);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const report = () => {
    clearTimeout(timer);
    // A message would keep the old worker awake, and so delay an update.
    const updating = registration.active && registration.waiting;
    if (used.size && !updating) send({ type: "keep", urls: [...used] }).catch(() => {});
    used.clear();
  };
  const reportWhenQuiet = () => {
    clearTimeout(timer);
    const act = () => (document.querySelector(BUSY_LAB) ? reportWhenQuiet() : report());
    timer = setTimeout(act, QUIET_MILLISECONDS);
  };
  const note = (entries: PerformanceEntry[]) => {
    for (const { name } of entries) if (name.startsWith(siteUrl(""))) used.add(name);
    reportWhenQuiet();
  };
  note([
    ...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource"),
  ]);
  new PerformanceObserver((list) => note(list.getEntries())).observe({ type: "resource" });
  addEventListener("pagehide", report);
}
