/** A runnable sample, a graded exercise or the scratch editor. */

import { modelBar, modelButton } from "../../real-model";
import { warmPython } from "../../runtime/python";
import { onStorageChange, peekLab } from "../../storage";
import { download, h } from "../../ui/dom";
import { icon, iconButton } from "../../ui/icons";
import { createHelp } from "./help";
import { openButton } from "./opening";
import { revealStart } from "./reveal";
import { usesModel } from "./run";
import { forHome } from "./sdks";
import { createSession, type LabState } from "./session";
import { type LabSource, readSource } from "./source";
import { followStages } from "./stages";
import { openWork } from "./work";

const KINDS = { sample: "مثال", exercise: "تمرين", scratch: "مسوّدة" };
const ON_A_REAL_MODEL = {
  sample: "قد يخالف ناتجه ما في الدرس.",
  exercise: "أما الفحص فبالمحاكى دائمًا.",
  scratch: "",
};
const PRIMARY = "is-button is-button--primary";
const QUIET = "is-button is-button--quiet";

export function mount(root: HTMLElement, signal: AbortSignal): void {
  const source = readSource(root);
  const { check, starter } = source;
  const run = () => session.start({ action: "run", code: work.editor.getText() });
  const grade = () =>
    session.start({ action: "check", code: work.editor.getText(), check: check ?? "" });
  const work = openWork(root, source, run, signal);
  const session = createSession(source, work, setState, signal);

  const runButton = iconButton("play", "شغّل", run, {
    class: check === null ? PRIMARY : "is-button",
    "data-action": "run",
  });
  const checkButton = iconButton("check", "افحص", grade, {
    class: PRIMARY,
    "data-action": "check",
  });
  const stopButton = iconButton("stop", "أوقف", session.stop, {
    "data-action": "stop",
    hidden: true,
  });

  const stepButton = iconButton("list", "خطوة خطوة", session.step, {
    class: QUIET,
    "data-action": "step",
    title: "شغّل الشيفرة وتتبّعها سطرًا سطرًا مع متغيراتها",
  });

  function setState(state: LabState): void {
    const busy = state === "loading" || state === "running";
    root.dataset.state = state;
    // Not `disabled`, which would drop the keyboard's focus.
    for (const starts of [runButton, checkButton, stepButton])
      starts.setAttribute("aria-disabled", `${busy}`);
    if (!busy && document.activeElement === stopButton) runButton.focus();
    stopButton.hidden = !busy;
  }

  function replaceCode(code: string, message: string): void {
    work.replace(code, message);
    session.clear();
    revealStart(work.notices);
  }

  const help = createHelp(
    source,
    (code) => {
      replaceCode(code, "وُضع الحل في المحرر، وحُفظت شيفرتك في النسخ السابقة.");
      checkButton.focus();
    },
    followStages(root).isPassed,
  );
  const reset = () => replaceCode(starter, starter ? "عادت الشيفرة إلى أصلها." : "أُفرغ المحرر.");
  const save = () => download(fileName(source), forHome(work.editor.getText(), fileName(source)));

  const top = header(source, reset, save, signal);
  const opened = (code: string) => replaceCode(code, "فُتح الملف، وما كتبته قبله في النسخ السابقة.");
  top.append(...openButton(opened, work.refuse), work.share);
  const bar = modelBar(signal, ON_A_REAL_MODEL[source.kind], () => runButton.focus());
  const chooser = modelButton(signal);
  chooser.className = QUIET;
  // An exercise is graded on the simulated model, so it does not invite another.
  if (check === null) top.querySelector("[data-action=reset]")?.after(chooser);
  const showModel = () => {
    bar.hidden = chooser.hidden = !usesModel(work.editor.getText());
  };
  showModel();
  root.addEventListener("is-lab-change", showModel);

  help.buttons.prepend(stepButton);
  root.prepend(top);
  root.append(
    bar,
    h(
      "div",
      { class: "is-lab__actions" },
      h("div", {}, runButton, check !== null && checkButton, stopButton),
      help.buttons,
    ),
    work.notices,
    ...session.elements,
    ...help.panels,
    work.versions,
  );
  session.restore();
  root.addEventListener("is-lab-change", session.codeChanged);
  // The course's own code only: nothing that the learner saved or imported acts before Run.
  warmPython({ code: `${starter}\n${check ?? ""}` });
}

function header(
  { id, kind }: LabSource,
  reset: () => void,
  save: () => void,
  signal: AbortSignal,
): HTMLElement {
  const done = h(
    "span",
    { class: "is-chip", "data-tone": "good", "data-role": "done" },
    icon("check"),
    " أنجزته",
  );
  const showDone = () => done.toggleAttribute("hidden", !peekLab(id)?.passed);
  showDone();
  onStorageChange((change) => change.id === id && showDone(), signal);
  return h(
    "div",
    { class: "is-lab__header" },
    h("strong", {}, KINDS[kind]),
    done,
    iconButton("reset", kind === "scratch" ? "أفرغ" : "أعد الأصل", reset, {
      class: QUIET,
      "data-action": "reset",
      title: "أعد الشيفرة إلى أصلها. يمكنك التراجع.",
    }),
    iconButton("download", "نزّل", save, {
      class: QUIET,
      "data-action": "download",
      title: "نزّل الشيفرة في ملف بايثون",
    }),
  );
}

/** The whole id, so that the file never hides a library such as `mcp` from its own imports. */
function fileName({ id }: LabSource): string {
  return `${id.replace(/\W+/g, "_")}.py`;
}
