/** The page's line to the service worker. */

import type { Message } from "../../service-worker/store";
import { siteUrl } from "../../ui/urls";

let registered: Promise<ServiceWorkerRegistration> | undefined;

/** Rejects where there can be none: on plain HTTP, and in some private windows. */
export function register(): Promise<ServiceWorkerRegistration> {
  registered ??= (async () => {
    // Another copy of the course may be registered higher up on the same host.
    const known = await navigator.serviceWorker.getRegistration(siteUrl(""));
    if (known?.scope === siteUrl("") && known.active) return known;
    const made = await navigator.serviceWorker.register(siteUrl("sw.js"), {
      updateViaCache: "none",
    });
    if (!made) throw new Error("service workers are blocked");
    return made;
  })().catch((error) => {
    registered = undefined;
    throw error;
  });
  return registered;
}

export async function send(message: Message, ...ports: MessagePort[]): Promise<void> {
  const { active, waiting, installing } = await register();
  const worker = active ?? waiting ?? installing;
  if (!worker) throw new Error("the service worker was not installed");
  worker.postMessage(message, ports);
}

export const isLive = () => document.documentElement.hasAttribute("data-live");
