/** The log: one entry for each line, added when its reply has come. */

import { choiceView } from "../../trace/scores";
import { button, codeText, fill, h, richText } from "../../ui/dom";
import { jsonText, lineText } from "./code";
import type { Block, Format, Offer, Panel, Send } from "./types";

export function createLog(send: Send) {
  const element = h("div", {
    class: "is-log",
    role: "log",
    "aria-label": "الأوامر ونتائجها",
    "data-role": "log",
    tabindex: 0,
  });

  function add(line: string, blocks: Block[]): void {
    if (blocks.some(({ type }) => type === "formats")) {
      // These roles name the latest /mcp alone.
      for (const old of element.querySelectorAll("[data-role^=mcp-]")) {
        old.removeAttribute("data-role");
      }
    }
    const entry = h(
      "div",
      { class: "is-log__entry" },
      h("div", { class: "is-log__line" }, lineText(line.slice(0, 1000))),
      ...blocks.map((block) => blockView(block, send)),
    );
    element.append(entry);
    // A long entry is read from its top, but a conversation's point is its answer.
    const answer = entry.querySelector<HTMLElement>(".is-log__panel[data-tone=model]");
    const answerEnd = answer ? answer.offsetTop + answer.offsetHeight - element.clientHeight : 0;
    const top = Math.max(entry.offsetTop, Math.min(answerEnd + 8, answer?.offsetTop ?? 0));
    element.scrollTop = top;
  }

  return { element, add };
}

function blockView(block: Block, send: Send): HTMLElement {
  switch (block.type) {
    case "text": {
      const look = block.tone ? "is-note is-log__text" : "is-log__text";
      return h("div", { class: look, "data-tone": block.tone }, richText(block.text));
    }
    case "panel":
      return panelView(block);
    case "offers":
      return offersView(block.offers, send);
    case "fault": {
      const fault = h("mark", {}, block.at || " ");
      return h("div", { class: "is-code" }, codeText(block.before), fault, codeText(block.after));
    }
    case "formats":
      return formatsView(block.formats);
    case "reasons": {
      const summary = h("summary", {}, "كيف قرّر النموذج؟");
      return h("details", { class: "is-log__reasons" }, summary, ...block.choices.map(choiceView));
    }
  }
}

function panelView({ label, text, tone, json }: Omit<Panel, "type">, role?: string): HTMLElement {
  const body = json
    ? h("div", { class: "is-code", "data-role": role }, jsonText(text))
    : h("div", { class: "is-log__text" }, richText(text));
  const heading = h("strong", {}, richText(label));
  return h("div", { class: "is-log__panel", "data-tone": tone }, heading, body);
}

export function offersView(offers: Offer[], send: Send): HTMLElement {
  const buttons = offers.map(({ line, about }) => {
    const offer = button("", () => send(line), { class: "is-offer" });
    fill(offer, about && h("small", {}, about), lineText(line));
    return offer;
  });
  return h("div", { class: "is-offers" }, ...buttons);
}

function formatsView(formats: Format[]): HTMLElement {
  const pages = formats.map(({ id, note, request, response }) => {
    const role = (name: string) => (id === "mcp" ? name : undefined);
    const call = { label: "الاستدعاء", text: request, tone: "call", json: true };
    const result = { label: "النتيجة", text: response, tone: "observation", json: true };
    return h(
      "div",
      { class: "is-log__format", "data-format": id },
      h("div", { class: "is-log__text" }, richText(note)),
      panelView(call, role("mcp-request")),
      panelView(result, role("mcp-response")),
    );
  });
  const switches = formats.map(({ label }, place) => button(label, () => show(place)));
  function show(chosen: number): void {
    pages.forEach((page, place) => {
      page.hidden = place !== chosen;
      switches[place]?.setAttribute("aria-pressed", String(place === chosen));
    });
  }
  show(0);
  const group = { class: "is-log__switch", role: "group", "aria-label": "الصيغة" };
  return h("div", {}, h("div", group, ...switches), ...pages);
}
