/** One question. Each answer that is tried shows its explanation; the right one shows them all. */

import { onStorageChange, peekLab, saveLab } from "../../storage";
import { noteAttempt } from "../../storage/noting";
import { loadView, saveView } from "../../storage/view";
import { button, fill, h } from "../../ui/dom";
import { choices } from "./choices";
import { ordering } from "./ordering";

interface Tried {
  answer: number[];
  /** A lone option, as the first release kept it. */
  choice: number;
}

export function mount(root: HTMLElement, signal: AbortSignal): void {
  const { lab: id = "", revision = "", kind } = root.dataset;
  const options = [...root.querySelectorAll<HTMLElement>('[data-part="option"]')];
  const message = h("span", { role: "status" });
  const answering =
    kind === "order"
      ? ordering(options, (text) => fill(message, text))
      : choices(options, kind === "several");
  // Arrow keys select as they move, so choosing and answering are separate acts.
  const submit = button("افحص", check, {
    class: "is-button is-button--primary",
    "data-action": "check",
  });
  root.append(h("div", { class: "is-quiz__actions" }, submit, message));

  function show(answer: number[]): void {
    if (answer.length === 0) return;
    const fault = answering.show(answer);
    root.dataset.state = fault ? "failed" : "passed";
    fill(message, fault ?? "إجابة صحيحة.");
  }

  function check(): void {
    const answer = answering.read();
    if (answer.length === 0) {
      fill(message, "اختر إجابة أولًا.");
      return;
    }
    show(answer);
    const whys = answer.map((place) =>
      options[place]?.querySelector('[data-part="why"]:not([hidden])'),
    );
    const spoken = whys.map((why) => why?.textContent ?? "").join(" ");
    message.append(h("span", { class: "is-visually-hidden" }, ` ${spoken}`));
    const isRight = root.dataset.state === "passed";
    noteAttempt(id, isRight ? undefined : spoken.trim() || (message.textContent ?? "").trim());
    if (isRight) saveLab(id, { passed: true, revision });
    else saveView<Tried>(id, revision, { answer });
  }

  function restore(): void {
    const saved = peekLab(id);
    const { choice, answer = choice === undefined ? [] : [choice] } = loadView<Tried>(id, revision);
    if (!saved?.passed) show(answer);
    else if (saved.revision === revision) show(answering.right);
    else fill(message, "تغيّر هذا السؤال منذ أجبت عنه. إجابتك السابقة ما زالت محسوبة.");
  }

  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) check();
  });
  root.addEventListener("change", () => fill(message));
  onStorageChange((change) => {
    if (change.id === id && change.source === "other-tab") restore();
  }, signal);
  restore();
}
