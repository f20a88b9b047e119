/** The messages as a sequence diagram, and the chosen one with its fields explained. */

import { button, fill, h, richText } from "../../ui/dom";
import { note } from "../../ui/note";
import { codeBlock } from "../../ui/output";
import type { Message } from "./types";

const MAX_ROWS = 400;
const ROUTES = { client: "من العميل إلى الخادم", server: "من الخادم إلى العميل" };

export function createDiagram(edit: (text: string) => void) {
  const rows = h("div", { class: "is-inspector__rows", "data-role": "messages" });
  const detail = h("div", { class: "is-inspector__stack", "data-role": "message" });
  const parties = h(
    "div",
    { class: "is-inspector__parties", "aria-hidden": "true" },
    h("span", {}, "العميل"),
    h("span", {}, "الخادم"),
  );
  const figure = h(
    "div",
    { class: "is-inspector__diagram", role: "group", "aria-label": "الرسائل بترتيب مرورها" },
    parties,
    rows,
  );
  const element = h("div", { class: "is-inspector__columns", hidden: true }, figure, detail);
  let ends: { first?: HTMLElement; last?: HTMLElement } = {};

  function choose(row: HTMLElement, message: Message): void {
    for (const other of rows.querySelectorAll("[aria-current]")) {
      other.removeAttribute("aria-current");
      other.setAttribute("tabindex", "-1");
    }
    row.setAttribute("aria-current", "true");
    row.tabIndex = 0;
    fill(detail, ...explained(message, edit));
  }

  function add(message: Message): void {
    const { sender, label, id, tone, handshake } = message;
    const row = h(
      "button",
      { type: "button", tabindex: -1, "data-sender": sender, "data-tone": tone },
      h("span", { class: "is-visually-hidden" }, `${ROUTES[sender]}: `),
      h("bdi", { dir: "ltr", "data-role": "label" }, label),
      id !== null && h("bdi", { dir: "ltr", class: "is-inspector__id" }, ` id ${id} `),
      handshake && h("span", { class: "is-chip", "data-tone": "model" }, "مصافحة"),
    );
    row.addEventListener("click", () => choose(row, message));
    rows.append(row);
    if (rows.childElementCount > MAX_ROWS) rows.firstElementChild?.remove();
    ends = { first: ends.first ?? row, last: row };
    element.hidden = false;
    rows.scrollTop = rows.scrollHeight;
  }

  // One stop for Tab, however many messages there are.
  rows.addEventListener("keydown", (event) => {
    const all = [...rows.querySelectorAll("button")];
    const at = all.indexOf(event.target as HTMLButtonElement);
    const moves = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: all.length - 1 };
    const next = all[moves[event.key as keyof typeof moves]];
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.click();
  });

  return {
    element,
    add,
    /** Says where the next messages come from. */
    caption: (text: string) => rows.append(h("div", { class: "is-inspector__caption" }, text)),
    open(end: "first" | "last"): void {
      ends[end]?.click();
      rows.scrollTop = end === "first" ? 0 : rows.scrollHeight;
    },
    clear(): void {
      fill(rows);
      fill(detail);
      ends = {};
      element.hidden = true;
    },
  };
}

function explained(message: Message, edit: (text: string) => void): (HTMLElement | false)[] {
  const { sender, summary, text, cut, fields, head, headers = [] } = message;
  const meanings = [...headers, ...fields].flatMap(([path, meaning]) => [
    h("dt", {}, h("bdi", { dir: "ltr" }, path)),
    h("dd", {}, richText(meaning)),
  ]);
  const attributes = { class: "is-inspector__fields", tabindex: 0, role: "group" };
  return [
    h("div", {}, h("strong", {}, `${ROUTES[sender]}: `), richText(summary)),
    head !== undefined && h("div", { "data-role": "head" }, codeBlock(head)),
    text !== "" && codeBlock(text),
    cut && note("warn", "الرسالة أطول من أن تُعرض كلها، وهذا أولها."),
    sender === "client" &&
      message.is_rpc !== false &&
      h(
        "div",
        {},
        button("عدّلها وأرسلها", () => edit(text), { "data-action": "edit" }),
      ),
    meanings.length > 0 &&
      h("div", { ...attributes, "aria-label": "شرح الحقول" }, h("dl", {}, ...meanings)),
  ];
}
