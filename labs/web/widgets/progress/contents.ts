/** What a progress file holds, shown before it is sent to anyone. */

import type { LabRecord } from "../../storage";
import type { Module } from "../../storage/outline";
import { fill, h, richText } from "../../ui/dom";
import { nameOf } from "./names";

const ALWAYS =
  "فيه اسمك إن كتبته، ووقت التصدير، ومعرّف عشوائي يميّز ملفاتك من ملفات غيرك. " +
  "وفيه لكل تمرين شيفرتك وأوقات عملك، وما سبق أول نجاح من محاولات وتلميحات واطلاع على الحل، وآخر إخفاق. " +
  "وليس فيه مفتاح نموذجك الحقيقي ولا عنوانه.";

export function contentsView(labs: () => Map<string, LabRecord>, modules: () => Module[]) {
  const list = h("ul");
  const element = h(
    "details",
    { class: "is-fold", "data-role": "contents", "data-name": "contents" },
    h("summary", {}, "ماذا في الملف؟"),
    h("p", {}, ALWAYS),
    list,
  );
  function draw(): void {
    if (!element.open) return;
    const rows = [...labs()].map(([id, record]) =>
      h(
        "li",
        {},
        h("strong", {}, richText(nameOf(id, modules()))),
        h("small", {}, facts(record).join("، ")),
        record.lastFailure && h("small", {}, richText(`آخر إخفاق: ${record.lastFailure.message}`)),
      ),
    );
    fill(list, ...rows, rows.length === 0 && h("li", {}, "لا عمل فيه بعد."));
  }
  element.addEventListener("toggle", draw);
  return { element, draw };
}

function facts(record: LabRecord): string[] {
  const { passed, code, data, attempts, hints, solutionSeen, earlier } = record;
  return [
    passed && "مُنجَز",
    code !== undefined && "شيفرتك",
    data !== undefined && "ما أدخلته",
    attempts && `المحاولات: ${attempts}`,
    hints && `التلميحات: ${hints}`,
    solutionSeen && "فتحت الحل قبل النجاح",
    earlier && `النسخ السابقة: ${earlier.length}`,
  ].filter((fact) => typeof fact === "string");
}
