/** Work that no lesson shows now: displaced versions, and code of exercises that were removed. */

import { allLabs, restoreVersion } from "../../storage";
import { labsOf, type Module } from "../../storage/outline";
import { h, richText } from "../../ui/dom";
import { codeBlock } from "../../ui/output";
import { versionList } from "../../ui/versions";

export function recoveryView(modules: Module[]): HTMLElement | null {
  const titles = new Map(modules.flatMap(labsOf).map((lab) => [lab.id, lab.title]));
  const entries = [...allLabs()].flatMap(([id, { code, earlier = [] }]) => {
    const title = titles.get(id);
    const unlisted = title === undefined && code ? code : null;
    if (earlier.length === 0 && unlisted === null) return [];
    return h(
      "details",
      { class: "is-versions", "data-name": `versions:${id}` },
      h("summary", {}, title ? richText(title) : h("code", {}, id)),
      unlisted !== null && codeBlock(unlisted),
      ...versionList(earlier, (version) => restoreVersion(id, version)),
    );
  });
  if (entries.length === 0) return null;
  return h(
    "section",
    {},
    h("h2", {}, "النسخ السابقة وأعمالك الأخرى"),
    h(
      "p",
      {},
      "هنا ما حلّ محلّه غيره باستيراد أو بعودة إلى البداية، وما كتبته خارج تمارين الدورة الحالية.",
    ),
    ...entries,
  );
}
