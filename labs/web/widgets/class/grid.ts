/** The pupil-by-exercise table, a page of pupils at a time. */

import { isLate } from "../../assignments/assignment";
import { button, fill, h, richText } from "../../ui/dom";
import { legend, mark, STANDINGS } from "./marks";
import { label, mayTamper, type Pupil, standing, wasTried } from "./pupils";
import type { Exercise, Scope } from "./scope";

const MOST_ROWS = 50;
/** A wide table has fewer rows a page, so that it is drawn as quickly. */
const MOST_CELLS = 2000;

export function gridView(open: (pupil: Pupil, exercise?: string) => void) {
  const search = h("input", { class: "is-input", type: "search", "data-role": "find-pupil" });
  const frame = h("div", {
    class: "is-class__grid",
    tabindex: 0,
    role: "region",
    "aria-label": "جدول الفصل",
  });
  const position = h("span", { role: "status" });
  const turn = (words: string, step: number) =>
    button(words, () => turnTo(page + step), { "data-action": step > 0 ? "next" : "previous" });
  const [previous, next] = [turn("السابقون", -1), turn("التالون", 1)];
  let page = 0;
  let last: Parameters<typeof draw> | undefined;

  function turnTo(number: number): void {
    page = number;
    if (last) draw(...last);
    frame.scrollTop = 0;
  }

  function draw(pupils: Pupil[], scope: Scope): void {
    last = [pupils, scope];
    const wanted = plain(search.value);
    const found = pupils.filter((pupil) => plain(`${label(pupil)} ${pupil.id}`).includes(wanted));
    const isTried = ({ id }: Exercise) => pupils.some((pupil) => wasTried(pupil.labs.get(id)));
    const columns = scope.isWhole ? scope.exercises.filter(isTried) : scope.exercises;
    const size = Math.min(MOST_ROWS, Math.ceil(MOST_CELLS / columns.length));
    const pages = Math.ceil(found.length / size);
    page = Math.max(0, Math.min(page, pages - 1));
    const shown = found.slice(page * size, (page + 1) * size);
    const names = pupils.map(label);
    const isNamesake = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
    const rows = shown.map((pupil) => row(pupil, columns, isNamesake(label(pupil)), scope.due));
    const focused = frame.querySelector(":focus")?.closest("tr")?.dataset.pupil;
    fill(
      frame,
      h(
        "table",
        { class: "is-class__table", "data-role": "grid" },
        head(columns),
        h("tbody", {}, ...rows),
      ),
    );
    rows
      .find(({ dataset }) => dataset.pupil === focused)
      ?.querySelector("button")
      ?.focus({ preventScroll: true });
    const range = `${page * size + 1}–${page * size + shown.length} من `;
    const count = found.length
      ? `الطلاب: ${pages > 1 ? range : ""}${found.length}`
      : "لا طالب بهذا الاسم.";
    if (position.textContent !== count) fill(position, count);
    previous.hidden = pages < 2;
    next.hidden = pages < 2;
    previous.disabled = page === 0;
    next.disabled = page >= pages - 1;
  }

  search.addEventListener("input", () => turnTo(0));
  // The keyboard opens a pupil by their name, and is spared a stop at every cell.
  frame.addEventListener("click", ({ target }) => {
    const cell = (target as Element).closest<HTMLElement>("tbody :is(td, th)");
    const pupil = last?.[0].find(({ key }) => key === cell?.parentElement?.dataset.pupil);
    if (pupil) open(pupil, cell?.dataset.exercise);
  });
  const element = h(
    "div",
    { class: "is-stack" },
    h("label", { class: "is-field" }, "ابحث عن طالب", search),
    legend(),
    frame,
    h("div", { class: "is-row" }, previous, next, position),
  );
  return { element, draw };
}

/** Without the marks and the spellings in which one name is typed differently. */
function plain(text: string): string {
  const bare = text
    .normalize("NFKD")
    .replace(/\p{M}|ـ/gu, "")
    .toLowerCase();
  return bare.replaceAll("ة", "ه").replaceAll("ى", "ي").trim();
}

function head(columns: Exercise[]): HTMLElement {
  const titles = columns.map(({ title }) =>
    h("th", { scope: "col", title }, h("span", {}, richText(title))),
  );
  const first = ["الطالب", "المؤكَّد"].map((words) => h("th", { scope: "col" }, words));
  return h("thead", {}, h("tr", {}, ...first, ...titles));
}

function row(pupil: Pupil, columns: Exercise[], isNamesake: boolean, due?: string) {
  const standings = columns.map((lab) => [lab, standing(pupil, lab)] as const);
  const cells = standings.map(([{ id, title }, state]) => {
    const { words } = STANDINGS[state];
    const attributes = { "data-exercise": id, "data-standing": state, title: `${title}: ${words}` };
    return h("td", { ...attributes, "aria-label": words }, mark(state));
  });
  const verified = standings.filter(([, state]) => state === "verified").length;
  return h(
    "tr",
    { "data-pupil": pupil.key },
    h(
      "th",
      { scope: "row" },
      h("button", { type: "button", "aria-haspopup": "dialog", dir: "auto" }, label(pupil)),
      isNamesake && h("small", { dir: "ltr" }, pupil.id?.slice(0, 8)),
      columns.some(({ id }) => mayTamper(pupil.labs.get(id))) && h("small", {}, "اقرأ شيفرته"),
      isLate(due, pupil.exported) && h("small", {}, "بعد الموعد"),
    ),
    h("td", {}, `${verified} من ${columns.length}`),
    ...cells,
  );
}
