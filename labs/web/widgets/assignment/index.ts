/** A pupil's assignments, each with their progress in it. A link adds one to the list. */

import {
  type Assignment,
  FRAGMENT,
  forgetAssignment,
  isLate,
  isSame,
  lessonsIn,
  readFragment,
  saveAssignment,
  savedAssignments,
} from "../../assignments/assignment";
import { dueText } from "../../assignments/due";
import { onStorageChange } from "../../storage";
import { isFinished, type Lesson, type Module, type OutlineLab } from "../../storage/outline";
import { button, fill, h, richText } from "../../ui/dom";
import { note } from "../../ui/note";
import { requireOutline } from "../../ui/outline";
import { useStyles } from "../../ui/styles";
import { siteUrl } from "../../ui/urls";
import { bar, fraction, mark } from "../progress/course";
import styles from "./assignment.lazy.css";
import { handingView } from "./handing";

const NONE = "لا واجب هنا بعد. افتح الرابط الذي أعطاك إياه معلّمك، أو صوّر صورة QR بهاتفك.";

export function mount(root: HTMLElement, signal: AbortSignal): void {
  useStyles(styles, signal);
  root.dataset.state = "loading";
  void requireOutline(root).then(async (modules) => {
    const [notices, list] = [h("div", { role: "status" }), h("div")];
    /** Shown even where storage is blocked. */
    let opened: Assignment[] = [];

    function forget(assignment: Assignment): void {
      forgetAssignment(assignment);
      opened = opened.filter((one) => !isSame(one, assignment));
      history.replaceState(history.state, "", location.pathname);
      const undo = () => {
        saveAssignment(assignment);
        fill(notices);
        draw();
      };
      fill(notices, note(null, "أُزيل الواجب من قائمتك، وعملك فيه باقٍ.", button("تراجع", undo)));
      draw();
    }

    function draw(): void {
      const others = savedAssignments().filter((one) => !opened.some((it) => isSame(it, one)));
      const cards = [...opened, ...others].map((one) => card(one, modules, () => forget(one)));
      fill(list, ...cards, cards.length === 0 && note(null, NONE));
    }

    async function follow(): Promise<void> {
      const found = location.hash.startsWith(FRAGMENT) && (await readFragment(location.hash));
      fill(notices, found && "message" in found && note("bad", found.message));
      opened = found && "items" in found ? [found] : [];
      opened.forEach(saveAssignment);
      draw();
    }

    addEventListener("hashchange", follow, { signal });
    onStorageChange(draw, signal);
    await follow();
    fill(root, notices, list, handingView(modules));
    root.dataset.state = "done";
  });
}

function card(assignment: Assignment, modules: Module[], forget: () => void): HTMLElement {
  const { lessons, missing } = lessonsIn(assignment, modules);
  const labs = lessons.flatMap((lesson) => lesson.labs);
  const lacking = `في الواجب بنود ليست في هذه النسخة من الدورة: ${missing.length}، منها \`${missing[0]}\`. حدّث الصفحة، أو اسأل معلّمك.`;
  return h(
    "section",
    { class: "is-card is-panel is-stack", "data-role": "assignment" },
    h("h2", {}, h("bdi", {}, assignment.title)),
    h(
      "div",
      { class: "is-row" },
      h("span", {}, dueText(assignment.due)),
      isLate(assignment.due, Date.now()) &&
        h("span", { class: "is-chip", "data-tone": "warn" }, "مضى الموعد"),
      labs.length > 0 && h("strong", { "data-role": "totals" }, `أنجزت ${fraction(labs)}`),
    ),
    labs.length > 0 && bar(labs),
    missing.length > 0 && note("warn", lacking),
    ...lessons.map(lessonView),
    isFinished(labs) && note("good", "أنجزت الواجب كله. لا تنسَ أن تسلّمه من أسفل الصفحة."),
    h(
      "div",
      {},
      button("أزله من قائمتي", forget, {
        class: "is-button is-button--quiet",
        "data-action": "forget",
      }),
    ),
  );
}

function lessonView({ title, url, labs }: Lesson): HTMLElement {
  const quizzes = labs.filter(({ kind }) => kind === "quiz");
  const line = (of: OutlineLab[], words: string, address: string) =>
    h("div", {}, mark(of), h("a", { href: siteUrl(address) }, richText(words)));
  return h(
    "div",
    { class: "is-assignment__lesson" },
    h("a", { href: siteUrl(url) }, richText(labs.length > 0 ? title : `للقراءة: ${title}`)),
    ...labs
      .filter(({ kind }) => kind === "exercise")
      .map((lab) => line([lab], lab.title, `${url}#${lab.id}`)),
    quizzes.length > 0 && line(quizzes, `أسئلة الدرس: ${fraction(quizzes)}`, url),
  );
}
