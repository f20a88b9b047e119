/** Announces a new release. When it takes over, a script in the page's head reloads the page. */

import { HANDOVER_MILLISECONDS } from "../../service-worker/store";
import { button, fill, h } from "../../ui/dom";
import { isLive } from "./worker";

const CHECK_MILLISECONDS = 60 * 60 * 1000;

const region = h("div", { class: "is-release", role: "status" });

export function watchReleases(registration: ServiceWorkerRegistration): void {
  if (isLive()) return;
  document.body.append(region);
  const follow = (worker: ServiceWorker | null) => {
    if (!worker || !registration.active || worker === registration.active) return;
    const show = () => {
      if (worker.state === "installed") offerUpdate(worker);
      if (worker.state === "redundant" && !registration.installing && !registration.waiting) {
        announce("صدرت نسخة جديدة من الدورة، ولم يكتمل تنزيلها. تأكد من الاتصال ومن مساحة جهازك.");
      }
    };
    worker.addEventListener("statechange", show);
    show();
  };
  follow(registration.waiting);
  follow(registration.installing);
  registration.addEventListener("updatefound", () =>
    follow(registration.installing ?? registration.waiting),
  );

  // With instant navigation, the browser may have no reason to look for days.
  const check = () => void registration.update().catch(() => {});
  setInterval(check, CHECK_MILLISECONDS);
  addEventListener("online", check);
  if (registration.active) check();
}

function offerUpdate(worker: ServiceWorker): void {
  const activate = () => {
    update.disabled = true;
    worker.postMessage({ type: "activate" });
    setTimeout(() => location.reload(), HANDOVER_MILLISECONDS);
  };
  const update = button("حدّث الآن", activate, {
    class: "is-button is-button--primary",
    "data-action": "update",
  });
  announce("صدرت نسخة جديدة من الدورة. التحديث يُبقي تقدّمك وشيفرتك.", update);
}

function announce(text: string, action?: HTMLElement): void {
  const later = button("لاحقًا", () => fill(region), { class: "is-button is-button--quiet" });
  fill(region, h("div", { class: "is-card" }, h("span", {}, text), action, later));
}
