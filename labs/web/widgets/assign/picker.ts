/** The course as checkboxes: a module, a whole lesson, or single exercises. */

import type { Lesson, Module } from "../../storage/outline";
import { type Child, fill, h, richText } from "../../ui/dom";

const box = (value?: string) => h("input", { type: "checkbox", value });
const choice = (input: HTMLInputElement, ...words: Child[]) =>
  h("label", {}, input, h("span", {}, ...words));

export function pickerView(modules: Module[]) {
  const parts = modules.map(moduleView);
  return {
    element: h("div", { class: "is-assign__picker" }, ...parts.map(({ element }) => element)),
    items: () => parts.flatMap(({ items }) => items()),
  };
}

function moduleView(module: Module) {
  const all = box(module.url);
  const count = h("span", { class: "is-chip", "data-tone": "good", hidden: true });
  const lessons = module.lessons.map(lessonView);
  const element = h(
    "details",
    { class: "is-fold", "data-name": module.id },
    h("summary", {}, h("strong", {}, module.title), " ", count),
    choice(all, "الوحدة كلها"),
    ...lessons.map((lesson) => lesson.element),
  );
  element.addEventListener("change", ({ target }) => {
    if (target === all) for (const lesson of lessons) lesson.set(all.checked);
    const touched = lessons.filter(({ items }) => items().length > 0).length;
    all.checked = lessons.every(({ whole }) => whole.checked);
    all.indeterminate = touched > 0 && !all.checked;
    count.hidden = touched === 0;
    fill(count, `الدروس: ${touched}`);
  });
  return { element, items: () => lessons.flatMap(({ items }) => items()) };
}

function lessonView({ title, url, labs }: Lesson) {
  const whole = box(url);
  const exercises = labs.filter(({ kind }) => kind === "exercise");
  const singles = exercises.map(({ id }) => box(id));
  const element = h(
    "div",
    { class: "is-assign__lesson" },
    choice(whole, richText(title)),
    ...singles.map((input, at) => choice(input, richText(`تمرين: ${exercises[at]?.title}`))),
  );

  function set(checked: boolean): void {
    for (const input of [whole, ...singles]) input.checked = checked;
    whole.indeterminate = false;
  }

  // Ticking every exercise is not the whole lesson, which has its quizzes too.
  element.addEventListener("change", ({ target }) => {
    if (target === whole) return set(whole.checked);
    whole.checked = false;
    whole.indeterminate = singles.some(({ checked }) => checked);
  });
  const items = () =>
    whole.checked ? [url] : singles.filter(({ checked }) => checked).map(({ value }) => value);
  return { element, whole, set, items };
}
