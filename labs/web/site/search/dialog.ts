/** The search dialog. Results are plain links, and the arrow keys move between them. */

import { splitByDirection } from "../../ui/direction";
import { button, codeText, fill, h, richText } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { siteUrl } from "../../ui/urls";
import {
  type Found,
  forgetDownloads,
  type Hit,
  loadEngine,
  MAX_QUERY_LENGTH,
  search,
} from "./engine";
import { type Marked, sliceMarked } from "./excerpt";

const PAGE_SIZE = 8;
const TYPING_PAUSE = 80;
const INVITATION = "اكتب مصطلحًا بالعربية أو بالإنجليزية، أو اسمًا من الشيفرة مثل `tool_call_id`.";

const input = h("input", {
  class: "is-input",
  type: "search",
  "aria-label": "ابحث في الدورة",
  placeholder: "ابحث في الدورة",
  maxlength: MAX_QUERY_LENGTH,
  enterkeyhint: "search",
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: "false",
});
const status = h("p", { class: "is-search__status", role: "status" }, richText(INVITATION));
const list = h("ol", { class: "is-search__results", "aria-label": "نتائج البحث" });
const more = button("نتائج أخرى", () => void show(list.children.length + PAGE_SIZE, true), {
  hidden: true,
});
const close = iconButton("cross", "", () => dialog.close(), {
  class: "is-button is-button--quiet",
  "aria-label": "أغلق البحث",
});
const dialog = h(
  "dialog",
  { class: "is-search is-card", "aria-label": "البحث في الدورة" },
  h("div", { class: "is-search__bar", role: "search" }, input, close),
  h("div", { class: "is-search__body" }, status, list, more),
);

let latest = 0;
let typing: ReturnType<typeof setTimeout> | undefined;

export function openSearch(typed = ""): void {
  if (dialog.open) return;
  if (!dialog.isConnected) document.body.append(dialog);
  dialog.showModal();
  if (typed) {
    input.value = typed;
    void show();
  } else input.select();
  loadEngine().catch(forgetDownloads);
}

async function show(limit = PAGE_SIZE, focusNew = false): Promise<void> {
  clearTimeout(typing);
  const [turn, text, shown] = [++latest, input.value, list.children.length];
  if (!shown && text.trim()) status.textContent = "جارٍ البحث…";
  const found = await search(text, limit).catch(() => void forgetDownloads());
  if (turn !== latest) return;
  fill(list, ...(found?.hits ?? []).map(hitView));
  fill(status, richText(summary(found)));
  more.hidden = !found?.more;
  list.dataset.query = text;
  if (focusNew) (links()[shown] ?? links().at(-1))?.focus();
}

function summary(found: Found | null | undefined): string {
  if (found === null) return INVITATION;
  if (!found) return "تعذّر تنزيل فهرس البحث. اتصل بالشبكة، ثم اضغط `Enter` لتعيد المحاولة.";
  if (!found.hits.length) return "لا نتائج. جرّب كلمات أقل، أو المصطلح بالإنجليزية.";
  if (found.skipped) return `لا صفحة فيها الكلمات كلها. هذه النتائج من دون «${found.skipped}».`;
  return `${found.more ? "أفضل النتائج" : "النتائج"}: ${found.hits.length}`;
}

function hitView({ article, section, text, isCode, term }: Hit): HTMLElement {
  const href = siteUrl(article.url) + (section.id && `#${section.id}`);
  const marked = isCode ? markedCode(text) : markedProse(text);
  const definition =
    term &&
    h(
      "span",
      { class: "is-search__term" },
      h("b", {}, term.arabic),
      " (",
      h("bdi", { lang: "en" }, term.english),
      "): ",
      richText(term.definition),
    );
  const heading = section.title && h("span", {}, " › ", h("bdi", {}, section.title));
  const excerpt = h("span", { class: isCode ? "is-code" : "is-search__text" }, ...marked);
  return h(
    "li",
    {},
    h("a", { href }, h("strong", {}, article.title, heading), definition, excerpt),
  );
}

const markedCode = (pieces: Marked) =>
  pieces.map((piece, at) => (at % 2 ? h("mark", {}, codeText(piece)) : codeText(piece)));

/** A match may be only a part of a path, which must stay in one piece. */
function markedProse(pieces: Marked): HTMLElement[] {
  let from = 0;
  return splitByDirection(pieces.join("")).map(({ length }, place) => {
    const inside = sliceMarked(pieces, from, from + length);
    from += length;
    const parts = inside.map((piece, at) => piece && (at % 2 ? h("mark", {}, piece) : piece));
    return h("span", { dir: place % 2 ? "ltr" : null }, ...parts);
  });
}

const links = () => [...list.querySelectorAll("a")];

input.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(show, TYPING_PAUSE);
});

input.addEventListener("keydown", async (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  // On a phone this key only puts the keyboard away, so that the results can be seen.
  if (matchMedia("(pointer: coarse)").matches) input.blur();
  await show();
  if (document.activeElement === input) links()[0]?.click();
});

dialog.addEventListener("keydown", (event) => {
  // Material's one-letter shortcuts would turn the page behind the dialog.
  event.stopPropagation();
  // In a search field, the first Escape would only clear the text.
  if (event.key === "Escape") {
    event.preventDefault();
    dialog.close();
  }
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops: HTMLElement[] = [input, ...links()];
  const at = stops.indexOf(document.activeElement as HTMLElement);
  stops.at((at + step) % stops.length)?.focus();
});

dialog.addEventListener("click", ({ target, ctrlKey, metaKey }) => {
  const followed = target instanceof Element && target.closest("a") && !ctrlKey && !metaKey;
  if (followed || target === dialog) dialog.close();
});
