/** The place to drop files, and the account of what became of each. */

import { fill, h, richText } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { filesIn, readDropped } from "./files";
import { admit, label, MOST_PUPILS, pupilFrom } from "./pupils";
import type { Roster } from "./roster";

type Problem = [file: string, message: string];

const FULL = `في الفصل ${MOST_PUPILS} طالب، وهذا هو الحد.`;
const OLDER = "أقدم من ملف عندك للطالب نفسه، فبقي الأحدث.";
const UNREAD = "تعذّرت قراءة ما أفلتّه. اختر الملفات بالزر.";

/** Files may come at any time: they wait for the roster, and for the files before them. */
export function intakeView(opening: Promise<Roster>, onBusy: (busy: boolean) => void) {
  const messages = h("div", { class: "is-stack", role: "status", "data-role": "messages" });
  const picker = h("input", {
    type: "file",
    multiple: true,
    hidden: true,
    accept: ".json,.txt,.zip",
    "data-role": "class-files",
  });
  let queue = Promise.resolve();
  let waiting = 0;

  function add(files: File[]): void {
    waiting += 1;
    onBusy(true);
    fill(messages, note(null, "تجري قراءة الملفات…"));
    queue = queue.then(async () => {
      fill(messages, ...(await admitAll(await opening, files)));
      waiting -= 1;
      onBusy(waiting > 0);
    });
  }

  picker.addEventListener("change", () => {
    add([...(picker.files ?? [])]);
    // Otherwise choosing the same file again would do nothing.
    picker.value = "";
  });
  const element = h(
    "div",
    { class: "is-class__drop" },
    iconButton("upload", "اختر ملفات الطلاب", () => picker.click(), { "data-action": "add-files" }),
    h("span", {}, richText("أو أفلتها هنا: ملفات تقدّم، أو مجلدًا، أو ملف `zip` يجمعها.")),
    picker,
  );

  /** On the whole page, since a file that misses would take the page's place. */
  function acceptDrops(signal: AbortSignal): void {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      element.toggleAttribute("data-over", event.type === "dragover");
      if (event.type !== "drop") return;
      filesIn(event.dataTransfer).then(add, () => fill(messages, note("bad", UNREAD)));
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      document.addEventListener(type, onDrag, { signal });
    }
  }

  return { element, messages, acceptDrops, settled: () => queue, isBusy: () => waiting > 0 };
}

async function admitAll(roster: Roster, files: File[]): Promise<(HTMLElement | false)[]> {
  const counts = { new: 0, newer: 0, same: 0, older: 0 };
  const [refused, remarks]: [Problem[], Problem[]] = [[], []];
  const writes: Promise<void>[] = [];
  for await (const dropped of readDropped(files)) {
    const { file } = dropped;
    if (!dropped.ok) {
      refused.push([file, dropped.message]);
      continue;
    }
    const pupil = pupilFrom(file, dropped);
    const admission = admit(roster.pupils.values(), pupil);
    if (admission.as === "new" && roster.pupils.size >= MOST_PUPILS) {
      refused.push([file, FULL]);
      continue;
    }
    counts[admission.as] += 1;
    if (admission.as === "older") remarks.push([file, OLDER]);
    if (admission.as === "newer") writes.push(roster.put(admission.pupil));
    if (admission.as === "new") {
      const twin = [...roster.pupils.values()].find(({ id }) => id && id === pupil.id);
      if (twin) remarks.push([file, sharedId(label(twin))]);
      writes.push(roster.put(pupil));
    }
    if (dropped.damaged.length > 0) remarks.push([file, damaged(dropped.damaged)]);
  }
  await Promise.all(writes);
  const summary = [
    counts.new > 0 && `طلاب أُضيفوا: ${counts.new}.`,
    counts.newer > 0 && `ملفات حلّت محلّ أقدم منها: ${counts.newer}.`,
    counts.same > 0 && `ملفات عندك من قبل: ${counts.same}.`,
  ].filter(Boolean);
  const isSilent = summary.length + refused.length + remarks.length === 0;
  return [
    summary.length > 0 && note("good", summary.join(" ")),
    isSilent && note("warn", "ليس فيما اخترته ملف تقدّم."),
    problems("bad", "ملفات لم تُفتح", refused),
    problems("warn", "ملاحظات", remarks),
  ];
}

const sharedId = (name: string) =>
  `جاء من المتصفح الذي جاء منه ملف «${name}»، باسم آخر، فأبقينا الاثنين. إن كانا طالبًا واحدًا فاحذف الأقدم.`;

const damaged = (ids: string[]) =>
  `فيه سجلات تالفة لم تُقرأ: ${ids.length}، منها \`${ids[0]?.slice(0, 80)}\`.`;

function problems(tone: string, title: string, found: Problem[]): HTMLElement | false {
  const lines = found.map(([file, message]) =>
    h("li", {}, h("bdi", {}, file), ": ", richText(message)),
  );
  return (
    found.length > 0 &&
    h(
      "div",
      { class: "is-note is-class__problems", "data-tone": tone, tabindex: 0 },
      h("strong", {}, `${title}: ${found.length}`),
      h("ul", {}, ...lines),
    )
  );
}
