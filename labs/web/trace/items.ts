/** The list inside a step: a plan's steps, or what was trimmed from the context. */

import { h, richText } from "../ui/dom";
import { proseText } from "../ui/output";
import type { Item } from "./types";

const STATES: Record<Item["state"], [words: string, tone: string | null]> = {
  waiting: ["تنتظر", null],
  running: ["بدأت", "warn"],
  done: ["تمت", "good"],
  answered: ["جواب بلا أداة", "warn"],
  failed: ["فشلت", "bad"],
  skipped: ["أُلغيت", null],
  unseen: ["لم يظهر تنفيذها", null],
  dropped: ["حُذفت", "bad"],
  rewritten: ["صارت", "warn"],
  added: ["أُضيفت", "good"],
};

export function itemsView(items: Item[]): HTMLElement {
  return h("div", { class: "is-trace__items", role: "list" }, ...items.map(itemView));
}

function itemView({ state, label, text }: Item): HTMLElement {
  const [words, tone] = STATES[state];
  const dir = /\p{sc=Arabic}/u.test(text) ? "rtl" : "ltr";
  return h(
    "div",
    { role: "listitem", "data-item": state },
    h("span", {}, richText(label)),
    h("span", { class: "is-chip", "data-tone": tone ?? "plain" }, words),
    h("div", { dir }, proseText(text)),
  );
}
