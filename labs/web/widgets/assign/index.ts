/** Where a teacher makes an assignment, and gets its link and QR code. */

import {
  type Assignment,
  endOf,
  fragmentFor,
  isLate,
  lessonsIn,
  saveAssignment,
  savedAssignments,
} from "../../assignments/assignment";
import { dueText } from "../../assignments/due";
import { linkField } from "../../sharing/field";
import { cleanName, LONGEST_NAME } from "../../storage/learner";
import type { Module } from "../../storage/outline";
import { button, fill, h } from "../../ui/dom";
import { note } from "../../ui/note";
import { requireOutline } from "../../ui/outline";
import { useStyles } from "../../ui/styles";
import { siteUrl } from "../../ui/urls";
import styles from "./assign.lazy.css";
import { pickerView } from "./picker";
import { qrView } from "./qr";

export function mount(root: HTMLElement, signal: AbortSignal): void {
  useStyles(styles, signal);
  root.dataset.state = "loading";
  void requireOutline(root).then((modules) => {
    draw(root, modules);
    root.dataset.state = "done";
  });
}

function draw(root: HTMLElement, modules: Module[]): void {
  const title = h("input", { class: "is-input", "data-role": "title", maxlength: LONGEST_NAME });
  const due = h("input", { class: "is-input", "data-role": "due", type: "date" });
  const picker = pickerView(modules);
  const result = h("div", { class: "is-assign__result", "data-role": "result" });
  const messages = h("div", { role: "status" });
  const earlier = h("div", { class: "is-row" });
  const make = { class: "is-button is-button--primary", "data-action": "make-assignment" };
  const form = h(
    "form",
    { class: "is-card is-panel is-stack", novalidate: true },
    h(
      "div",
      { class: "is-row" },
      h("label", { class: "is-field" }, "عنوان الواجب (اختياري)", title),
      h("label", { class: "is-field" }, "آخر موعد (اختياري)", due),
    ),
    picker.element,
    messages,
    h("div", {}, h("button", make, "اصنع الرابط")),
  );

  async function show(assignment: Assignment): Promise<void> {
    const url = siteUrl("assignment/") + (await fragmentFor(assignment));
    fill(result, linkView(assignment, url, modules));
    result.scrollIntoView({ block: "nearest" });
    result.querySelector("input")?.focus({ preventScroll: true });
  }

  function listEarlier(): void {
    const saved = savedAssignments().map((one) => button(one.title, () => show(one)));
    fill(earlier, saved.length > 0 && h("span", {}, "واجبات محفوظة:"), ...saved);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const items = picker.items();
    if (due.validity.badInput || (due.value && Number.isNaN(endOf(due.value)))) {
      return fill(messages, note("warn", "التاريخ ناقص أو غير صحيح. أكمله أو امسحه."));
    }
    if (items.length === 0)
      return fill(messages, note("warn", "اختر درسًا أو تمرينًا واحدًا على الأقل."));
    const assignment = { title: cleanName(title.value), due: due.value || undefined, items };
    assignment.title ||= cleanName(lessonsIn(assignment, modules).lessons[0]?.title ?? "");
    fill(messages);
    saveAssignment(assignment);
    listEarlier();
    void show(assignment);
  });
  // A link that no longer matches the form must not be sent by mistake.
  form.addEventListener("input", () => fill(result));
  listEarlier();
  fill(root, form, result, earlier);
}

function linkView(assignment: Assignment, url: string, modules: Module[]): HTMLElement {
  const { lessons } = lessonsIn(assignment, modules);
  const labs = lessons.flatMap((lesson) => lesson.labs);
  const exercises = labs.filter(({ kind }) => kind === "exercise").length;
  const counts = `الدروس: ${lessons.length}، التمارين: ${exercises}، الأسئلة: ${labs.length - exercises}`;
  return h(
    "section",
    { class: "is-card is-panel is-stack" },
    h("h2", {}, h("bdi", {}, assignment.title)),
    h("p", {}, `${counts}. ${dueText(assignment.due)}.`),
    isLate(assignment.due, Date.now()) && note("warn", "هذا الموعد قد مضى."),
    linkField(url, "assignment-link").element,
    qrView(url),
    h("a", { href: url }, "افتحه كما يراه الطالب"),
  );
}
