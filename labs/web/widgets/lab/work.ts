/** The learner's code: in the editor, saved as they type, and never lost by being replaced. */

import { createEditor, type Editor } from "../../editor";
import { peekLab, saveLab } from "../../storage";
import type { Work as Stored } from "../../storage/work";
import { fill, h } from "../../ui/dom";
import { keepWork } from "../../ui/work";
import { registerLab } from "./registry";
import { type LabSource, part } from "./source";

export interface Work {
  editor: Editor;
  /** Messages about the code, and its earlier versions. */
  notices: HTMLElement;
  versions: HTMLElement;
  /** Puts other code in the editor, says so and offers the way back. */
  replace(code: string, message: string): void;
  /** Says why something was not done, where the learner will see it. */
  refuse(message: string): void;
  share: HTMLElement;
  recordPass(code: string): void;
  /** Whether the code now in the editor is the code that passed this revision. */
  holdsPassingCode(): boolean;
}

const CHANGED = {
  exercise: "تغيّر هذا التمرين منذ عملت عليه. شيفرتك كما تركتها، فافحصها من جديد.",
  sample: "تغيّر هذا المثال منذ عدّلته. ما تراه نسختك أنت، وزر «أعد الأصل» يعرض المثال الجديد.",
};

export function openWork(
  root: HTMLElement,
  source: LabSource,
  onRun: () => void,
  signal: AbortSignal,
): Work {
  const { id, starter, revision, kind, solution } = source;
  const kept = keepWork(
    id,
    {
      show({ code = starter }, arrival) {
        editor.setText(code, { undoable: arrival === "here" });
        if (arrival === "here") noteRevision();
        announceEdit();
      },
      solution: solution?.code,
      focus: () => editor.focus(),
    },
    signal,
  );
  const { saved, notices, versions } = kept;
  const holder = part(root, "code") ?? root.appendChild(h("div", { "data-part": "code" }));
  fill(holder);
  const editor = createEditor(holder, {
    language: "python",
    text: saved?.code ?? starter,
    label: source.title ? `شيفرة التمرين: ${source.title.replaceAll("`", "")}` : "محرر بايثون",
    assisted: true,
    onRun,
    onChange(code) {
      kept.save(stored(code));
      noteRevision();
      announceEdit();
    },
  });

  function stored(code: string): Stored {
    // Untouched code is not stored, so that a later release's starter shows.
    if (code === starter) return {};
    return { code, origin: code === solution?.code ? "solution" : undefined };
  }

  function noteRevision(): void {
    const record = peekLab(id);
    if (!record?.passed && record?.revision !== revision) saveLab(id, { revision });
  }

  function announceEdit(): void {
    root.dispatchEvent(new CustomEvent("is-lab-change", { bubbles: true, detail: { id } }));
  }

  signal.addEventListener("abort", () => editor.destroy());
  registerLab(id, editor.getText, signal);
  announceEdit();

  const isOutdated = saved?.revision !== undefined && saved.revision !== revision;
  if (isOutdated && saved.code !== undefined && kind !== "scratch") kept.say("warn", CHANGED[kind]);

  return {
    editor,
    notices,
    versions,
    replace(code, message) {
      if (code !== editor.getText()) kept.replace(stored(code), message);
      else kept.say(null, "هذه هي الشيفرة التي في المحرر، فلم يتغير شيء.");
    },
    refuse(message) {
      kept.say("bad", message);
      notices.scrollIntoView({ block: "nearest" });
    },
    share: kept.shareButton(() => ({ code: editor.getText() })),
    recordPass(code) {
      // Code that was replaced during its check keeps the notice that brings it back.
      if (code === editor.getText()) fill(notices);
      saveLab(id, { passed: true, revision, passedCode: code });
    },
    holdsPassingCode() {
      const record = peekLab(id);
      if (!record?.passed || record.revision !== revision) return false;
      return (record.passedCode ?? record.code) === editor.getText();
    },
  };
}
