/** The learner's code: in the editor, saved as they type, and never lost by being replaced. */

import { createEditor, type Editor } from "../../editor";
import { isUnreadable, loadLab, onStorageChange, peekLab, saveLab } from "../../storage";
import { button, fill, h } from "../../ui/dom";
import { note, type Tone } from "../../ui/note";
import { versionList } from "../../ui/versions";
import { registerLab } from "./registry";
import { type LabSource, part } from "./source";

export interface Work {
  editor: Editor;
  /** Messages about the code, and its earlier versions. */
  notices: HTMLElement;
  versions: HTMLElement;
  /** Puts other code in the editor, says so and offers the way back. */
  replace(code: string, message: string): void;
  recordPass(): void;
}

const CHANGED = {
  exercise: "تغيّر هذا التمرين منذ عملت عليه. شيفرتك كما تركتها، فافحصها من جديد.",
  sample: "تغيّر هذا المثال منذ عدّلته. ما تراه نسختك أنت، وزر «البداية» يعرض المثال الجديد.",
};

export function openWork(
  root: HTMLElement,
  source: LabSource,
  onRun: () => void,
  signal: AbortSignal,
): Work {
  const { id, starter, revision, kind } = source;
  const saved = loadLab(id);
  const notices = h("div", { class: "is-lab__notices", role: "status" });
  const versions = h("details", { class: "is-lab__versions is-versions" });
  const holder = part(root, "code") ?? root.appendChild(h("div", { "data-part": "code" }));
  fill(holder);
  const editor = createEditor(holder, {
    language: "python",
    text: saved?.code ?? starter,
    label: source.title ? `شيفرة التمرين: ${source.title.replaceAll("`", "")}` : "محرر بايثون",
    onRun,
    onChange() {
      fill(notices);
      save();
    },
  });

  function say(tone: Tone, text: string, action?: HTMLElement): void {
    fill(notices, note(tone, text, action));
  }

  function announceEdit(): void {
    root.dispatchEvent(new CustomEvent("is-lab-change", { bubbles: true, detail: { id } }));
  }

  function save(keep = false): void {
    const code = editor.getText();
    // Untouched code is not stored, so that a later release's starter shows.
    const patch = { code: code === starter ? undefined : code };
    saveLab(id, peekLab(id)?.passed ? patch : { ...patch, revision }, { keep });
    announceEdit();
  }

  function replace(code: string, message: string): void {
    const before = editor.getText();
    if (code === before) return;
    editor.setText(code);
    save(true);
    const undo = () => {
      editor.setText(before);
      save(true);
      fill(notices);
      editor.focus();
    };
    say(null, message, button("تراجع", undo, { "data-action": "undo" }));
  }

  let listed = "";
  function listVersions(): void {
    const earlier = peekLab(id)?.earlier ?? [];
    versions.hidden = earlier.length === 0;
    const times = earlier.map((version) => version.updated).join();
    if (times === listed) return;
    listed = times;
    fill(
      versions,
      h("summary", {}, `نسخ سابقة من شيفرتك (${earlier.length})`),
      ...versionList(earlier, ({ code }) => {
        replace(code ?? starter, "استُعيدت النسخة السابقة.");
        editor.focus();
      }),
    );
  }

  function followOtherTab(): void {
    const record = loadLab(id);
    // With no record the site's data was cleared, and the editor holds the only copy.
    if (!record || (record.code ?? starter) === editor.getText()) return;
    editor.setText(record.code ?? starter);
    announceEdit();
    say(null, "عدّلت هذه الشيفرة في تبويب آخر، وهذه أحدث نسخة منها.");
  }

  onStorageChange((change) => {
    if (change.id !== id) return;
    if (change.source === "other-tab") followOtherTab();
    listVersions();
  }, signal);
  signal.addEventListener("abort", () => editor.destroy());
  registerLab(id, editor.getText, signal);
  listVersions();
  announceEdit();

  const isOutdated = saved?.revision !== undefined && saved.revision !== revision;
  if (isOutdated && saved.code !== undefined && kind !== "scratch") say("warn", CHANGED[kind]);
  if (isUnreadable(id)) {
    say("warn", "تعذّرت قراءة عملك المحفوظ هنا. لم نحذفه، وتجده في الملف الذي تصدّره صفحة «تقدّمك».");
  }

  return {
    editor,
    notices,
    versions,
    replace,
    recordPass() {
      fill(notices);
      saveLab(id, { passed: true, revision });
    },
  };
}
