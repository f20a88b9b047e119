/** A printable certificate for a module or the course, from the learner's own record. */

import { onStorageChange } from "../../storage";
import { exportProgress } from "../../storage/export";
import { cleanName, currentLearner, LONGEST_NAME } from "../../storage/learner";
import { type Module, required } from "../../storage/outline";
import { loadView, saveView } from "../../storage/view";
import { button, fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { requireOutline } from "../../ui/outline";
import { useStyles } from "../../ui/styles";
import { siteUrl } from "../../ui/urls";
import { nameField } from "../progress/name";
import styles from "./certificate.lazy.css";
import { earnedIn, type Skills } from "./earned";
import { type Holder, sheets } from "./sheets";

const COURSE = "course";
const NOTHING = "لم تجتز هنا مهارة بعد. تُحسب لك المهارة حين تجتاز كل تمارين درسها.";
const PARTIAL = "هذا سجل بما اجتزته حتى الآن. يصير شهادة إتمام حين تجتاز ما بقي من تمارين وأسئلة.";
const NO_SKILLS = "تعذّر تنزيل أسماء المهارات، فظهرت عناوين الدروس مكانها. حدّث الصفحة قبل أن تطبع.";

export function mount(root: HTMLElement, signal: AbortSignal): void {
  useStyles(styles, signal);
  root.dataset.state = "loading";
  const skills = fetch(siteUrl("assets/skills.json"))
    .then((response): Promise<Skills> => response.json())
    .catch(() => null);
  void Promise.all([requireOutline(root), skills]).then(([modules, names]) => {
    show(root, required(modules), names, signal);
    root.dataset.state = "done";
  });
}

function show(root: HTMLElement, modules: Module[], skills: Skills | null, signal: AbortSignal) {
  const earned = (id: string) =>
    earnedIn(
      modules.filter((module) => [COURSE, module.id].includes(id)),
      skills ?? {},
    );
  const choices = [{ id: COURSE, title: "الدورة كلها" }, ...modules];
  const asked = new URLSearchParams(location.hash.slice(1)).get("of");
  const chosen =
    choices.find(({ id }) => id === asked) ?? choices.find(({ id }) => earned(id).isComplete);
  const options = choices.map(({ id, title }) =>
    h(
      "option",
      { value: id, selected: id === chosen?.id },
      earned(id).isComplete ? `${title} (مكتملة)` : title,
    ),
  );
  const chooser = h("select", { class: "is-input", "data-role": "subject" }, ...options);
  const name = nameField("اسمك", draw);
  const latin = h("input", {
    class: "is-input",
    "data-role": "latin-name",
    dir: "ltr",
    maxlength: LONGEST_NAME,
    value: loadView<Holder>("certificate", "").latin,
  });
  const messages = h("div", { role: "status" });
  const pages = h("div", { class: "is-certificate__pages" });
  const print = button("اطبع أو احفظ PDF", printNamed, {
    class: "is-button is-button--primary",
    "data-action": "print",
  });

  function printNamed(): void {
    if (currentLearner().name) window.print();
    else {
      fill(messages, note("warn", "اكتب اسمك أولًا."));
      name.input.focus();
    }
  }

  function draw(): void {
    const record = earned(chooser.value);
    const holder = { ...currentLearner(), latin: cleanName(latin.value) };
    fill(pages, ...sheets(record, holder, chooser.value === COURSE));
    print.disabled = record.modules.length === 0;
    const remark = print.disabled ? NOTHING : !skills ? NO_SKILLS : !record.isComplete && PARTIAL;
    const progress = h("a", { href: siteUrl("progress/") }, "ما بقي لك");
    if (messages.querySelector("span")?.textContent !== remark) {
      fill(messages, remark && note(null, remark, progress));
    }
  }

  chooser.addEventListener("change", draw);
  latin.addEventListener("input", () => {
    saveView<Holder>("certificate", "", { latin: latin.value });
    draw();
  });
  onStorageChange(draw, signal);
  const controls = h(
    "div",
    { class: "is-card is-panel is-stack" },
    h(
      "div",
      { class: "is-row" },
      h("label", { class: "is-field" }, "الشهادة", chooser),
      name.element,
      h("label", { class: "is-field" }, "اسمك بحروف لاتينية (اختياري)", latin),
    ),
    messages,
    h("div", { class: "is-row" }, print, iconButton("download", "صدّر ملف التقدّم", exportProgress)),
  );
  fill(root, controls, pages);
  draw();
}
