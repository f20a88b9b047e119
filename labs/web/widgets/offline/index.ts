/** The card on offline/ that stores the course. */

import { canInstall, install } from "../../site/offline/install";
import { button, fill, h, richText } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import {
  changes,
  downloadCourse,
  type Problem,
  type Progress,
  progress,
  removeCourse,
  stopDownload,
  survey,
} from "./download";
import { megabytes, moduleRows } from "./modules";

const STATES: Record<Exclude<Progress["state"], "error">, string> = {
  idle: "احفظ الدروس والمختبرات والبحث على هذا الجهاز. ما حُفظ من قبل لا يُنزَّل مرة ثانية.",
  loading: "جارٍ التنزيل. يمكنك أن تقرأ درسًا في أثنائه، ما دمت لا تغلق علامة التبويب.",
  stopped: "أوقفتَ التنزيل. ما وصل محفوظ، وتستطيع أن تتابع متى شئت.",
  done: "الدورة كلها محفوظة على هذا الجهاز، وتعمل الآن بلا اتصال.",
};

const PROBLEMS: Record<Problem, string> = {
  unsupported:
    "لا يسمح المتصفح بحفظ الدورة هنا. يحتاج الحفظ إلى عنوان يبدأ بـ `https` أو إلى `localhost`، وإلى نافذة غير خاصة. الدروس والمختبرات تعمل ما دمت متصلًا بالخادم.",
  network: "انقطع الاتصال قبل أن يكتمل التنزيل. ما وصل محفوظ، فتابع حين يعود الاتصال.",
  storage: "امتلأت مساحة التخزين. ما وصل محفوظ: أفرغ بعض المساحة على جهازك ثم تابع.",
  outdated: "صدرت نسخة جديدة من الدورة. اضغط «حدّث الآن» حين يظهر أسفل الصفحة، ثم تابع التنزيل.",
  altered:
    "أرسل الخادم ملفًا يخالف هذه النسخة من الدورة، فلم نحفظه. ربما تُنشر نسخة جديدة الآن: أعد المحاولة بعد دقائق، وإن تكرر ذلك فأخبر من يدير الموقع.",
};

const LABELS: Record<Progress["state"], string> = {
  idle: "نزّل الدورة كلها",
  loading: "جارٍ التنزيل…",
  stopped: "تابع التنزيل",
  error: "تابع التنزيل",
  done: "اكتمل التنزيل",
};

export function mount(root: HTMLElement, signal: AbortSignal): void {
  const message = h("p", { role: "status" });
  const bar = h("progress", { "aria-label": "المحفوظ من الدورة" });
  const size = h("p", { class: "is-offline__size", "data-role": "size" });
  // After a break, the button goes on with what was being downloaded.
  const begin = () => void downloadCourse(progress.state === "idle" ? undefined : progress.module);
  const start = iconButton("download", "", begin, {
    class: "is-button is-button--primary",
    "data-action": "download-course",
  });
  const label = start.appendChild(h("span"));
  const stop = button("أوقف", stopDownload, { "data-action": "stop" });
  const add = button("ثبّت الدورة تطبيقًا", () => void install().finally(draw));
  const remove = button("احذف النسخة المحفوظة", () => void confirmRemoval(), {
    class: "is-button is-button--quiet",
    "data-action": "remove-course",
  });
  const actions = h("div", { class: "is-offline__actions" }, start, stop, add, remove);
  const rows = moduleRows();
  fill(root, h("div", { class: "is-card" }, message, bar, size, actions), rows.element);

  let said = "";
  function draw(): void {
    const { state, problem, stored, total } = progress;
    const text = state === "error" ? PROBLEMS[problem ?? "network"] : STATES[state];
    // A screen reader would repeat the sentence with every piece that arrives.
    if (text !== said) fill(message, richText(text));
    said = text;
    root.dataset.state = start.dataset.state = state;
    root.dataset.tone = { done: "good", error: "warn" }[state as string] ?? "";
    label.textContent = problem === "unsupported" ? "أعد المحاولة" : LABELS[state];
    bar.max = total || 1;
    bar.value = stored;
    size.textContent = `المحفوظ ${megabytes(stored)} من ${megabytes(total)} ميغابايت`;
    // Their room is kept while the size is read, or the button would move from under a finger.
    bar.style.visibility = size.style.visibility = total ? "" : "hidden";
    bar.hidden = size.hidden = !total && state === "error";
    if (state !== "loading" && document.activeElement === stop) start.focus();
    stop.hidden = state !== "loading";
    add.hidden = !canInstall();
    const hasModule = progress.modules.some(({ missing }) => !missing);
    remove.hidden = (state === "idle" && !hasModule) || state === "loading" || !stored;
    rows.draw(progress);
  }

  changes.addEventListener("change", draw, { signal });
  addEventListener("beforeinstallprompt", () => setTimeout(draw), { signal });
  draw();
  void survey();
}

async function confirmRemoval(): Promise<void> {
  if (confirm("أتحذف نسخة الدورة من هذا الجهاز؟ يبقى تقدّمك وشيفرتك.")) await removeCourse();
}
