/** Work that no lesson shows now: displaced versions, and code of exercises that were removed. */

import { allLabs, restoreVersion } from "../../storage";
import { labsOf, type Module } from "../../storage/outline";
import { h, richText } from "../../ui/dom";
import { codeBlock } from "../../ui/output";
import { versionsView } from "../../ui/versions";
import { describeAny, nameOf } from "./names";

export function recoveryView(modules: Module[]): HTMLElement | null {
  const graded = new Set(modules.flatMap(labsOf).map((lab) => lab.id));
  const entries = [...allLabs()].flatMap(([id, record]) => {
    const unlisted = graded.has(id) ? undefined : record.code;
    if (!record.earlier?.length && !unlisted) return [];
    const { element, show } = versionsView(richText(nameOf(id, modules)), describeAny, (version) =>
      restoreVersion(id, version),
    );
    show(record);
    element.hidden = false;
    element.dataset.name = `versions:${id}`;
    if (unlisted)
      element.firstElementChild?.after(h("div", {}, "ما فيه الآن"), codeBlock(unlisted));
    return element;
  });
  if (entries.length === 0) return null;
  return h(
    "section",
    {},
    h("h2", {}, "النسخ السابقة وأعمالك الأخرى"),
    h(
      "p",
      {},
      "هنا ما حلّ محلّه غيره باستيراد أو بعودة إلى الأصل، وما كتبته خارج تمارين الدورة الحالية.",
    ),
    ...entries,
  );
}
