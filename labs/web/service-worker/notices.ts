/** Pages that stand in for one that cannot be shown. They need no other file. */

import { store } from "./scope";
import { HANDOVER_MILLISECONDS } from "./store";

const STYLE = `:root { color-scheme: light dark; font: 1.1rem/1.9 system-ui, sans-serif }
body { max-width: 32rem; margin: 15vh auto; padding: 0 1rem } h1 { font-size: 1.4rem }
a { margin-inline-end: 1.2rem }`;

function notice(title: string, text: string, script: string): Response {
  const html = `<!doctype html><html lang="ar" dir="rtl"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><title>${title}</title>
<link rel="icon" href="data:,"><style>${STYLE}</style><main><h1>${title}</h1><p role="status">${text}</p>
<p><a href="">أعد المحاولة</a> <a href="${store.root}">إلى البداية</a></p></main>
<script type="module">${script}</script></html>`;
  return new Response(html, {
    status: 503,
    headers: { "Content-Type": "text/html; charset=utf-8" },
  });
}

export const notStored = () =>
  notice(
    "هذه الصفحة غير محفوظة على جهازك",
    "تعذّر الوصول إلى الشبكة، والصفحات التي زرتها من قبل ما زالت تعمل. حين يعود الاتصال، افتح صفحة «بلا اتصال» لتحفظ الدورة كلها.",
    `addEventListener("online", () => location.reload());`,
  );

// It looks again and again, since a change of state can come before any listener is there.
const FINISH_UPDATE = `
navigator.serviceWorker.oncontrollerchange = () => location.reload();
const registration = await navigator.serviceWorker.getRegistration();
while (registration.installing) await new Promise((go) => setTimeout(go, 100));
if (registration.waiting) {
  registration.waiting.postMessage({ type: "activate" });
  setTimeout(() => location.reload(), ${HANDOVER_MILLISECONDS});
} else if (registration.active.state === "activating") {
  location.reload();
} else {
  document.querySelector("[role=status]").textContent =
    "تعذّر إكمال التحديث. تأكد من اتصالك ومن وجود مساحة على جهازك، ثم أعد المحاولة.";
}`;

export const updating = () =>
  notice(
    "صدرت نسخة جديدة من الدورة",
    "ننزّل الآن ما تغيّر، ثم تُفتح الصفحة وحدها. تقدّمك وشيفرتك محفوظان.",
    FINISH_UPDATE,
  );
