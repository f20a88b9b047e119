/** What the share button shows. */

import type { Work } from "../storage/record";
import { fill, h } from "../ui/dom";
import { note } from "../ui/note";
import { useStyles } from "../ui/styles";
import { linkField } from "./field";
import { fragmentFor } from "./link";

const ABOUT = "في الرابط نسخة من عملك كما هو الآن، يقرؤها كل من يصله. لم يُرفع شيء إلى خادم.";
const TOO_LARGE = "عملك أكبر من أن يحمله رابط. أرسله في ملف.";

export async function showLink(id: string, work: Work, place: HTMLElement): Promise<void> {
  if (work.code?.trim() === "") return fill(place, note(null, "لا شيء تشاركه بعد."));
  const fragment = await fragmentFor(id, work);
  if (!fragment) {
    fill(place, note("warn", TOO_LARGE));
    return place.scrollIntoView({ block: "nearest" });
  }
  useStyles();
  const link = linkField(location.origin + location.pathname + fragment, "share-link");
  fill(place, h("div", { class: "is-note is-stack" }, ABOUT, link.element));
  link.select();
}
