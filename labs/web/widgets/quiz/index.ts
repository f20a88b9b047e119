/** One question. Each answer that is tried shows its explanation; the right one shows them all. */

import { onStorageChange, peekLab, saveLab } from "../../storage";
import { loadView, saveView } from "../../storage/view";
import { button, fill, h } from "../../ui/dom";
import { icon } from "../../ui/icons";

interface Tried {
  choice: number;
}

export function mount(root: HTMLElement, signal: AbortSignal): void {
  const { lab: id = "", revision = "" } = root.dataset;
  const options = [...root.querySelectorAll<HTMLElement>('[data-part="option"]')];
  const radios = options.map((option) => option.querySelector("input") as HTMLInputElement);
  const isRight = (option: HTMLElement) => option.dataset.correct === "true";
  const message = h("span", { role: "status" });
  // Arrow keys select as they move, so choosing and answering are separate acts.
  const submit = button("افحص", answer, {
    class: "is-button is-button--primary",
    "data-action": "check",
  });
  root.append(h("div", { class: "is-quiz__actions" }, submit, message));

  function explain(option: HTMLElement): void {
    const why = option.querySelector<HTMLElement>('[data-part="why"]');
    if (!why?.hidden) return;
    const right = isRight(option);
    why.hidden = false;
    why.prepend(h("strong", {}, icon(right ? "check" : "cross"), right ? " صحيح." : " غير صحيح."));
    option.dataset.tone = right ? "good" : "bad";
  }

  function show(choice: number): void {
    const [option, radio] = [options[choice], radios[choice]];
    if (!option || !radio) return;
    const right = isRight(option);
    radio.checked = true;
    root.dataset.state = right ? "passed" : "failed";
    for (const shown of right ? options : [option]) explain(shown);
    fill(message, right ? "إجابة صحيحة." : "ليست هذه. اقرأ السبب ثم جرّب غيرها.");
  }

  function answer(): void {
    const choice = radios.findIndex((radio) => radio.checked);
    const option = options[choice];
    if (!option) {
      fill(message, "اختر إجابة أولًا.");
      return;
    }
    show(choice);
    const why = option.querySelector('[data-part="why"]')?.textContent;
    message.append(h("span", { class: "is-visually-hidden" }, ` ${why}`));
    if (isRight(option)) saveLab(id, { passed: true, revision });
    else saveView<Tried>(id, revision, { choice });
  }

  function restore(): void {
    const saved = peekLab(id);
    if (!saved?.passed) show(loadView<Tried>(id, revision).choice ?? -1);
    else if (saved.revision === revision) show(options.findIndex(isRight));
    else fill(message, "تغيّر هذا السؤال منذ أجبت عنه. إجابتك السابقة ما زالت محسوبة.");
  }

  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) answer();
  });
  root.addEventListener("change", () => fill(message));
  onStorageChange((change) => {
    if (change.id === id && change.source === "other-tab") restore();
  }, signal);
  restore();
}
