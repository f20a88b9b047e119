/** One pupil's work, as text to read. Nothing here runs it. */

import { LONGEST_CODE } from "../../sharing/link";
import { button, fill, h, richText } from "../../ui/dom";
import { formatTime, note } from "../../ui/note";
import { codeBlock } from "../../ui/output";
import { namedMark } from "./marks";
import { label, mayTamper, type Pupil, standing, submitted, verdictOn, wasTried } from "./pupils";
import type { Exercise, Scope } from "./scope";

const READ_IT = "تذكر هذه الشيفرة أدوات الفحص نفسها أو المتصفح. اقرأها قبل أن تعتمد نتيجتها.";

export function showPupil(
  place: HTMLElement,
  pupil: Pupil,
  scope: Scope,
  { opened, remove }: { opened?: string; remove(): void },
): void {
  const tried = scope.exercises.filter(({ id }) => wasTried(pupil.labs.get(id)));
  const quizzes = scope.quizzes.filter(({ id }) => pupil.labs.get(id)?.passed).length;
  const dialog = h("dialog", { class: "is-card is-class__pupil", "aria-label": label(pupil) });
  const close = () => dialog.close();
  const removeNow = () => {
    close();
    remove();
  };
  const fact = (name: string, value?: string) =>
    value && h("span", {}, `${name}: `, h("bdi", {}, value));
  fill(
    dialog,
    h(
      "div",
      { class: "is-stack" },
      h(
        "header",
        { class: "is-row" },
        h("strong", { dir: "auto" }, label(pupil)),
        button("أغلق", close),
      ),
      h(
        "div",
        { class: "is-row is-class__facts" },
        fact("الملف", pupil.file),
        fact("صُدّر", pupil.exported ? formatTime(pupil.exported) : undefined),
        fact("المعرّف", pupil.id?.slice(0, 8)),
        fact("الأسئلة بحسب الملف", `${quizzes} من ${scope.quizzes.length}`),
      ),
      ...tried.map((lab) => workView(pupil, lab, lab.id === opened)),
      tried.length === 0 && h("div", {}, "لم يحاول تمرينًا من هذه."),
      h("div", {}, button("احذف الطالب من الفصل", removeNow, { "data-action": "remove-pupil" })),
    ),
  );
  dialog.addEventListener("close", () => dialog.remove());
  place.append(dialog);
  dialog.showModal();
  dialog.querySelector("details[open]")?.scrollIntoView({ block: "nearest" });
}

function workView(pupil: Pupil, lab: Exercise, open: boolean): HTMLElement {
  const record = pupil.labs.get(lab.id);
  const codes = submitted(record);
  const message = verdictOn(pupil, lab)?.message;
  const effort = [
    record?.attempts && `المحاولات: ${record.attempts}`,
    record?.hints && `التلميحات: ${record.hints}`,
    record?.solutionSeen && "فتح الحل قبل أن ينجح",
    record?.origin === "solution" && "في محرره حلّ الدورة نفسه",
    record?.revision && record.revision !== lab.revision && "عمل على نسخة أخرى من التمرين",
  ].filter(Boolean);
  const captions = codes.length > 1 ? ["الشيفرة التي نجح بها", "ما في محرره الآن"] : [];
  return h(
    "details",
    { class: "is-fold", open, "data-exercise": lab.id },
    h("summary", {}, richText(lab.title), " ", namedMark(standing(pupil, lab))),
    h(
      "div",
      { class: "is-stack" },
      effort.length > 0 &&
        h("div", { class: "is-class__facts" }, `بحسب ملفه: ${effort.join("، ")}.`),
      message && note("bad", `نتيجة الفحص: ${message}`),
      record?.lastFailure && note("warn", `آخر إخفاق عنده: ${record.lastFailure.message}`),
      mayTamper(record) && note("warn", READ_IT),
      ...codes.flatMap((code, at) => [captions[at], codeBlock(shortened(code))]),
      codes.length === 0 && !message && "ليس في الملف شيفرة لهذا التمرين.",
    ),
  );
}

function shortened(code: string): string {
  return code.length > LONGEST_CODE ? `${code.slice(0, LONGEST_CODE)}\n…` : code;
}
