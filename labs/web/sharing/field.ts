/** A link in a field, with the buttons that copy and send it. */

import { button, fill, h } from "../ui/dom";
import { note } from "../ui/note";

/** The shortest limit among the common chat apps. */
const LONG_LINK = 2000;
const LONG = "الرابط طويل، وقد تقطعه بعض تطبيقات المحادثة. إن حدث ذلك فأرسله بالبريد.";
const LOCAL =
  "عنوان هذه الصفحة لا يعمل إلا على هذا الجهاز. ليفتح غيرك الرابط، افتح الدورة بعنوان جهازك في الشبكة ثم اصنعه من جديد.";

export function linkField(url: string, role: string) {
  const input = h("input", {
    class: "is-input",
    "data-role": role,
    "aria-label": "الرابط",
    dir: "ltr",
    readonly: true,
    value: url,
  });
  const select = () => {
    input.focus();
    input.setSelectionRange(0, url.length, "backward");
  };
  input.addEventListener("click", select);
  // `navigator.clipboard` needs a secure context, which a classroom's server is not.
  const copy = button(
    "انسخ",
    () => {
      select();
      fill(copy, document.execCommand("copy") ? "نُسخ" : "انسخه بنفسك");
    },
    { class: "is-button is-button--primary", "data-action": "copy-link", "aria-live": "polite" },
  );
  // Closing the share sheet rejects, and is no failure.
  const send = "share" in navigator && button("أرسل", () => navigator.share({ url }).catch(String));
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const element = h(
    "div",
    { class: "is-stack" },
    h("div", { class: "is-row is-link" }, input, copy, send),
    url.length > LONG_LINK && note("warn", LONG),
    isLocal && note("warn", LOCAL),
  );
  return { element, select };
}
