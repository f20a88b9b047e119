/** Mounts the widgets of each page. Material swaps pages without reloading this script. */

import { h } from "./ui/dom";
import { nearOrIdle } from "./ui/near";

/** The folders under site/, filled in by the build. */
declare const SITE_FEATURES: string[];

interface Widget {
  mount(root: HTMLElement, signal: AbortSignal): void;
}

const mounted = new Map<HTMLElement, AbortController>();

async function mountWidget(root: HTMLElement): Promise<void> {
  const leaving = new AbortController();
  mounted.set(root, leaving);
  const widget: Widget | null = await import(`./widgets/${root.dataset.widget}/index.ts`).catch(
    () => null,
  );
  if (root.dataset.widget === "lab") await nearOrIdle(root);
  if (leaving.signal.aborted) return;
  if (widget) widget.mount(root, leaving.signal);
  else root.append(downloadFailure());
}

function downloadFailure(): HTMLElement {
  const retry = h("button", { type: "button", class: "is-button" }, "أعد تحميل الصفحة");
  retry.addEventListener("click", () => location.reload());
  const text = "تعذّر تنزيل هذا الجزء التفاعلي. تأكد من اتصالك ثم أعد المحاولة. ";
  return h("p", { class: "is-note", "data-tone": "bad", role: "alert" }, text, retry);
}

function openSharedWork(): void {
  if (!location.hash.startsWith("#share=")) return;
  import("./sharing/receive").then(
    ({ receive }) => receive(),
    () => document.querySelector("h1")?.after(downloadFailure()),
  );
}

addEventListener("hashchange", openSharedWork);

document$.subscribe(() => {
  for (const [root, leaving] of mounted) {
    if (root.isConnected) continue;
    leaving.abort();
    mounted.delete(root);
  }
  const roots = [...document.querySelectorAll<HTMLElement>("[data-widget]")];
  const mounting = roots.filter((root) => !mounted.has(root)).map(mountWidget);
  void Promise.all(mounting).finally(openSharedWork);
});

for (const name of SITE_FEATURES) {
  void import(`./site/${name}/index.ts`).then((feature: { start(): void }) => feature.start());
}
