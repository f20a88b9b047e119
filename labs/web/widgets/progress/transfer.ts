/** The export and import buttons, and the account of what an import did. */

import { allLabs, storageState, unreadableRecords } from "../../storage";
import { exportProgress } from "../../storage/export";
import { readProgressFile } from "../../storage/file";
import { type ImportSummary, importProgress } from "../../storage/import";
import { currentLearner, type Learner } from "../../storage/learner";
import type { Module } from "../../storage/outline";
import { MOST_VERSIONS } from "../../storage/record";
import { canUndoImport, undoImport } from "../../storage/undo";
import { type Child, fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { unsavedNote } from "../../ui/unsaved";
import { siteUrl } from "../../ui/urls";
import { contentsView } from "./contents";
import { nameField } from "./name";

const DAMAGED_NAMED = 5;
const UNDONE = "أُلغي الاستيراد. عاد عملك كما كان قبله، وبقي ما كتبته بعده.";

export function transferView(modules: () => Module[], onOwner: () => void): HTMLElement {
  const name = nameField("اسمك (اختياري)، يُكتب في الملف وفي اسمه", onOwner);
  const contents = contentsView(allLabs, modules);
  const messages = h("div", { role: "status", "data-role": "messages" }, ...warnings());
  const picker = h("input", { type: "file", accept: ".json,.txt", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    fill(messages);
    const reading = await readProgressFile(file);
    // Otherwise choosing the same file again would do nothing.
    picker.value = "";
    if (reading.ok) say(...account(importProgress(reading)), strangerNote(reading.learner));
    else say(note("bad", `${reading.message} لم يتغيّر شيء من عملك.`));
  });
  const takeBack = () => {
    undoImport();
    say(note("good", UNDONE));
    picking.focus();
  };
  const undo = iconButton("reset", "تراجع عن آخر استيراد", takeBack, {
    "data-action": "undo-import",
    hidden: !canUndoImport(),
  });
  const picking = iconButton("upload", "استورد من ملف", () => picker.click(), {
    "data-action": "import",
  });

  function say(...notes: Child[]): void {
    fill(messages, ...notes);
    undo.hidden = !canUndoImport();
    name.draw();
    contents.draw();
    onOwner();
  }

  return h(
    "div",
    { class: "is-progress__transfer" },
    name.element,
    iconButton("download", "صدّر تقدّمي إلى ملف", exportProgress, { "data-action": "export" }),
    picking,
    undo,
    picker,
    messages,
    contents.element,
  );
}

function strangerNote(owner: Learner | null): HTMLElement | false {
  if (!owner?.name || owner.name === currentLearner().name) return false;
  const text = `هذا ملف «${owner.name}»، وقد اندمج بعملك. إن لم تقصد ذلك فتراجع عن الاستيراد.`;
  return note("warn", text, h("a", { href: siteUrl("class/") }, "ملفات الطلاب تُفتح في صفحة الفصل"));
}

function warnings(): (HTMLElement | false)[] {
  const state = storageState();
  const unreadable = unreadableRecords().length;
  return [
    state !== "saved" && unsavedNote(state),
    unreadable > 0 &&
      note(
        "warn",
        `سجلات تعذّرت قراءتها لأنها تالفة أو من نسخة أحدث من الدورة: ${unreadable}. ` +
          "لم نحذفها، وتجد نصها في الملف الذي تصدّره، تحت `unreadable`.",
      ),
  ];
}

function account(summary: ImportSummary): (HTMLElement | false)[] {
  const { added, updated, kept, same, damaged, versionsLeft, state } = summary;
  const counts = [
    added > 0 && `أعمال جديدة أُضيفت: ${added}.`,
    updated > 0 && `أعمال حُدّثت لأن نسخة الملف أحدث: ${updated}.`,
    kept > 0 && `أعمال بقيت كما هي لأن نسختك هنا أحدث: ${kept}.`,
    same > 0 && `أعمال مطابقة لما عندك: ${same}.`,
    updated + kept > 0 && "حيث اختلفت النسختان تجد الأقدم في «النسخ السابقة».",
  ].filter(Boolean);
  const names = damaged.slice(0, DAMAGED_NAMED).map((id) => `\`${id.slice(0, 80)}\``);
  return [
    counts.length > 0
      ? note("good", `استُورد الملف. ${counts.join(" ")}`)
      : note("warn", "ليس في الملف عمل يمكن استيراده."),
    damaged.length > 0 &&
      note("warn", `سجلات تالفة في الملف لم تُستورد: ${damaged.length}، منها ${names.join("، ")}.`),
    versionsLeft > 0 &&
      note(
        "warn",
        `نسخ سابقة لم تُستورد لأن حدّ العمل الواحد ${MOST_VERSIONS} نسخة: ${versionsLeft}. ` +
          "احتفظ بالملف، فهي باقية فيه.",
      ),
    state !== "saved" && unsavedNote(state),
  ];
}
