/** How far the learner is: in the course, in each module and in each lesson. */

import { peekLab } from "../../storage";
import {
  isFinished,
  isPassed,
  knewEarlierCourse,
  type Lesson,
  labsOf,
  type Module,
  type OutlineLab,
  required,
} from "../../storage/outline";
import { h, richText } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { siteUrl } from "../../ui/urls";

export function overview(modules: Module[]): HTMLElement {
  const labs = required(modules).flatMap(labsOf);
  const next = nextLesson(required(modules).flatMap((module) => module.lessons));
  const begun = labs.some((lab) => peekLab(lab.id));
  const percent = Math.floor((100 * labs.filter(isPassed).length) / (labs.length || 1));
  const link = { class: "is-button is-button--primary", "data-action": "continue" };
  return h(
    "div",
    { class: "is-card is-progress__overview" },
    h("strong", { class: "is-progress__percent", dir: "ltr" }, `${percent}%`),
    h("span", { "data-role": "totals" }, ...tally(labs)),
    bar(labs),
    knewEarlierCourse() && news(labs),
    next
      ? h(
          "a",
          { ...link, href: siteUrl(next.url) },
          h("span", {}, begun ? "تابع: " : "ابدأ: ", richText(next.title)),
          icon("left"),
        )
      : h("strong", {}, "أتممت الدورة كلها. مبارك!"),
    !next && certificateLink("شهادة الدورة", "course"),
  );
}

/** It was added since the first release, and is still to do. */
function isNew(lab: OutlineLab): boolean {
  return lab.added === true && !isPassed(lab);
}

function news(labs: OutlineLab[]): HTMLElement | false {
  const exercises = labs.filter((lab) => lab.kind === "exercise" && isNew(lab)).length;
  const text = `كبرت الدورة منذ بدأتها، وكل ما اجتزته محفوظ. التمارين الجديدة: ${exercises}، وتجد علامة «جديد» على دروسها.`;
  return exercises > 0 && h("span", { "data-role": "news" }, text);
}

function newMark(labs: OutlineLab[]): HTMLElement | false {
  const text = labs.every((lab) => lab.added) ? "جديد" : "فيه جديد";
  return labs.some(isNew) && h("span", { class: "is-chip", "data-role": "new" }, text);
}

/** The first unfinished lesson from the one last worked on, or else from the start. */
function nextLesson(lessons: Lesson[]): Lesson | undefined {
  const touched = lessons.map(({ labs }) =>
    Math.max(0, ...labs.map((lab) => peekLab(lab.id)?.updated ?? 0)),
  );
  const latest = touched.indexOf(Math.max(...touched));
  return [...lessons.slice(latest), ...lessons].find(
    ({ labs }) => labs.length > 0 && !isFinished(labs),
  );
}

export function moduleView(module: Module): HTMLElement {
  const labs = labsOf(module);
  const returning = knewEarlierCourse();
  const title = module.optional ? `${module.title} (اختياري)` : `${module.number}. ${module.title}`;
  return h(
    "details",
    { class: "is-card is-progress__module", "data-name": module.id },
    h(
      "summary",
      {},
      h("strong", {}, `${title} `, isFinished(labs) && mark(labs), returning && newMark(labs)),
      h("small", {}, ...tally(labs)),
      bar(labs),
    ),
    ...module.lessons.map((lesson) => lessonView(lesson, returning)),
    !module.optional && isFinished(labs) && certificateLink("شهادة الوحدة", module.id),
  );
}

function certificateLink(words: string, id: string): HTMLElement {
  const href = siteUrl(`certificate/#of=${id}`);
  return h("a", { class: "is-button is-progress__certificate", href }, words);
}

function lessonView({ title, url, labs }: Lesson, returning: boolean): HTMLElement {
  const changed = labs.some((lab) => isPassed(lab) && peekLab(lab.id)?.revision !== lab.revision);
  return h(
    "div",
    { class: "is-progress__lesson" },
    mark(labs),
    h(
      "span",
      {},
      h("a", { href: siteUrl(url) }, richText(title)),
      " ",
      returning && newMark(labs),
      changed && h("span", { class: "is-chip", "data-tone": "warn" }, "تغيّر بعد أن أنجزته"),
    ),
    h("small", {}, labs.length > 0 ? fraction(labs) : "للقراءة"),
  );
}

export function mark(labs: OutlineLab[]): HTMLElement {
  const begun = labs.some((lab) => peekLab(lab.id));
  const [picture, label, tone] = isFinished(labs)
    ? (["done", "مكتمل", "good"] as const)
    : begun
      ? (["half", "بدأته", "warn"] as const)
      : (["circle", "لم تبدأه", null] as const);
  return h(
    "span",
    { class: "is-progress__mark", role: "img", "aria-label": label, "data-tone": tone },
    icon(picture),
  );
}

export function fraction(labs: OutlineLab[]): string {
  return `${labs.filter(isPassed).length} من ${labs.length}`;
}

function tally(labs: OutlineLab[]): HTMLElement[] {
  const of = (kind: OutlineLab["kind"]) => fraction(labs.filter((lab) => lab.kind === kind));
  return [`التمارين: ${of("exercise")} `, `الأسئلة: ${of("quiz")}`].map((text) =>
    h("span", { class: "is-progress__count" }, text),
  );
}

export function bar(labs: OutlineLab[]): HTMLElement {
  const value = labs.filter(isPassed).length;
  return h("progress", { value, max: labs.length || 1, "aria-hidden": "true" });
}
