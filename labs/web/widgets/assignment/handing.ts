/** Hands in one file: through the share sheet where there is one, or else as a download. */

import { allLabs } from "../../storage";
import { exportName, exportText } from "../../storage/export";
import { currentLearner } from "../../storage/learner";
import { labsOf, type Module } from "../../storage/outline";
import { download, fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { contentsView } from "../progress/contents";
import { nameField } from "../progress/name";

const ABOUT =
  "تسلّم ملفًا واحدًا فيه كل ما عملته من تمارين الدورة وأسئلتها، فيغني ملفك الأحدث عمّا قبله.";
const DOWNLOADED = "نُزّل الملف إلى جهازك، ولم يصل إلى معلّمك بعد. أرسله إليه بالطريقة التي طلبها.";
const SHARED = "أخذ التطبيق الذي اخترته الملف. تأكد هناك من أنه أُرسل.";
/** Chrome shares no JSON file, so the same text goes as a text file. */
const asTextFile = (name: string, text: string) =>
  new File([text], `${name}.txt`, { type: "text/plain" });

export function handingView(modules: Module[]): HTMLElement {
  const graded = new Set(modules.flatMap(labsOf).map(({ id }) => id));
  // Drafts, samples and earlier versions are the learner's own affair.
  const work = () =>
    new Map(
      [...allLabs()]
        .filter(([id]) => graded.has(id))
        .map(([id, { earlier, ...record }]) => [id, record]),
    );
  const messages = h("div", { role: "status", "data-role": "messages" });
  const name = nameField("اسمك كما يعرفه معلّمك", () => fill(messages));
  const canShare = navigator.canShare?.({ files: [asTextFile("a", "a")] }) ?? false;

  async function handIn(sharing: boolean): Promise<void> {
    if (!currentLearner().name) {
      fill(messages, note("warn", "اكتب اسمك أولًا، ليعرف معلّمك صاحب الملف."));
      return name.input.focus();
    }
    const exported = new Date().toISOString();
    const [file, text] = [exportName(exported), exportText(exported, work(), [])];
    if (sharing) {
      const failure = await navigator
        .share({ files: [asTextFile(file, text)] })
        .catch((error) => error);
      if (failure?.name === "AbortError") return fill(messages);
      if (!failure) return fill(messages, note("good", SHARED));
    }
    download(`${file}.json`, text, "application/json");
    fill(messages, note("good", DOWNLOADED));
  }

  const main = { class: "is-button is-button--primary", "data-action": "hand-in" };
  return h(
    "section",
    { class: "is-card is-panel is-stack" },
    h("h2", {}, "سلّم عملك"),
    h("p", {}, ABOUT),
    h(
      "div",
      { class: "is-row is-row--fields" },
      name.element,
      canShare && iconButton("share", "أرسل الملف", () => handIn(true), main),
      iconButton("download", "نزّل الملف", () => handIn(false), canShare ? {} : main),
    ),
    messages,
    contentsView(work, () => modules).element,
  );
}
