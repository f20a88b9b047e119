/** One row of the timeline: a glimpse of the step, or all of it when it is the current one. */

import { button, codeText, fill, h, richText } from "../ui/dom";
import { type IconName, icon, iconButton } from "../ui/icons";
import { codeBlock, proseText } from "../ui/output";
import { disclosure } from "./disclosure";
import { itemsView } from "./items";
import { choiceView } from "./scores";
import type { Decide, Step } from "./types";

const GLIMPSE_LENGTH = 200;
/** Deeper agents are indented no further, or a phone would have no room for their text. */
const MAX_INDENTS = 3;

const LOOKS: Record<Step["kind"], [IconName, tone: string]> = {
  system: ["settings", "plain"],
  request: ["person", "plain"],
  model: ["model", "model"],
  call: ["call", "call"],
  validation: ["shield", "call"],
  tool: ["tool", "tool"],
  observation: ["observation", "observation"],
  pending: ["pause", "warn"],
  answer: ["answer", "model"],
  stop: ["stop", "bad"],
  agent: ["branch", "tool"],
  handoff: ["handoff", "tool"],
  plan: ["list", "model"],
  trim: ["scissors", "warn"],
};

export interface StepRow {
  element: HTMLElement;
  /** Fills the row, which is empty until it is near the view. */
  draw(): void;
  setOpen(open: boolean): void;
}

export function isWaiting(step: Step): boolean {
  return step.kind === "pending" && step.ok === null;
}

export function stepRow(step: Step, select: () => void, decide?: Decide): StepRow {
  const [picture, tone] = step.ok === false ? (["cross", "bad"] as const) : LOOKS[step.kind];
  const element = h("li", { class: "is-trace__step", "data-kind": step.kind, "data-tone": tone });
  if (step.depth) {
    element.dataset.depth = String(step.depth);
    element.style.setProperty("--depth", String(Math.min(step.depth, MAX_INDENTS)));
  }
  let parts: { head: HTMLElement; body: HTMLElement } | undefined;

  function createParts() {
    const head = button("", select, { class: "is-trace__head" });
    fill(
      head,
      h("span", { class: "is-trace__dot" }, icon(picture)),
      h("span", {}, richText(step.title)),
      Boolean(step.depth) &&
        h("span", { class: "is-visually-hidden" }, `، في المستوى ${step.depth}`),
      step.choices?.length > 0 && h("span", { class: "is-chip" }, "لماذا؟"),
    );
    const body = h("div", { class: "is-trace__body" });
    body.addEventListener("click", () => element.hasAttribute("data-open") || select());
    fill(element, head, body, isWaiting(step) && approval(step, decide));
    return { head, body };
  }

  function setOpen(open: boolean): void {
    parts ??= createParts();
    parts.head.setAttribute("aria-current", open ? "step" : "false");
    element.toggleAttribute("data-open", open);
    // Nobody should approve arguments that they have seen only in part.
    fill(parts.body, ...(open || isWaiting(step) ? whole(step) : [glimpse(step)]));
    if (step.items && (open || step.kind === "plan")) parts.body.append(itemsView(step.items));
  }

  return { element, setOpen, draw: () => parts || setOpen(false) };
}

function prose(text: string): HTMLElement {
  const dir = /\p{sc=Arabic}/u.test(text) ? "rtl" : "ltr";
  return h("div", { class: "is-trace__text", dir }, proseText(text));
}

function glimpse({ text, code }: Step): HTMLElement | null {
  if (!text) return null;
  const flat = text.slice(0, 4 * GLIMPSE_LENGTH).replace(/\s+/g, " ");
  const short = flat.length > GLIMPSE_LENGTH ? `${flat.slice(0, GLIMPSE_LENGTH)}…` : flat;
  const element = code ? h("div", { dir: "ltr", "data-code": "" }, codeText(short)) : prose(short);
  element.classList.add("is-trace__glimpse");
  return element;
}

function whole({ text, code, choices, message }: Step): (HTMLElement | null)[] {
  const content = code ? codeBlock(text) : prose(text);
  content.tabIndex = 0;
  return [text ? content : null, ...(choices ?? []).map(choiceView), message && rawView(message)];
}

function rawView(message: object): HTMLElement {
  const { opener, panel } = disclosure(
    { class: "is-trace__raw", "data-action": "json" },
    ["الرسالة بصيغة JSON"],
    () => [codeBlock(JSON.stringify(message, null, 2))],
  );
  panel.dataset.role = "message-json";
  return h("div", {}, opener, panel);
}

function approval({ call_id }: Step, decide?: Decide): HTMLElement {
  if (!decide || call_id === null) {
    return h("div", { class: "is-trace__approval" }, "شغّل الشيفرة من جديد لتوافق أو ترفض.");
  }
  return h(
    "div",
    { class: "is-trace__approval" },
    iconButton("check", "وافق", () => decide(call_id, true), { "data-action": "approve" }),
    iconButton("cross", "ارفض", () => decide(call_id, false), { "data-action": "refuse" }),
  );
}
