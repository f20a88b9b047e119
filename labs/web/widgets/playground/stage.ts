/** The stage: the model, the payload's card, four tools, and the observation on its way back. */

import { button, fill, h, richText } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { useStyles } from "../../ui/styles";
import { firstFrame, tools } from "./catalog";
import { jsonText } from "./code";
import styles from "./stage.lazy.css";
import type { Frame, Send } from "./types";
import { createWires, type WireName } from "./wires";

const FRAME_MS = 750;
const MODEL_DOES: Record<Frame["phase"], string> = {
  payload: "يكتب ولا ينفّذ",
  request: "يقرأ الطلب…",
  call: "كتب الحمولة",
  observation: "وصلته الملاحظة",
  answer: "كتب الجواب",
};
const TOOL_ICONS: Record<string, string> = {
  file: "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6",
  calc: "M5 3h14v18H5zM9 7.5h6M9 12v.1M15 12v.1M9 16.5v.1M15 16.5v.1",
  web: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20",
  db: "M5 6c0-4 14-4 14 0s-14 4-14 0v12c0 4 14 4 14 0V6M5 12c0 4 14 4 14 0",
};

export function createStage(send: Send, edit: () => void, signal: AbortSignal) {
  useStyles(styles, signal);
  const modelDoes = h("small");
  const model = h(
    "div",
    { class: "is-stage__model" },
    icon("model"),
    h("strong", {}, "النموذج"),
    modelDoes,
  );
  const name = h("span", { class: "is-line", dir: "ltr" });
  const payload = h("div", { class: "is-code", tabindex: 0, "data-role": "payload" });
  const verdict = h("div", { class: "is-stage__verdict", "data-role": "verdict" });
  const editing = button("عدّل", edit, { "aria-label": "عدّل الوسائط", "data-action": "edit" });
  const card = h(
    "div",
    { class: "is-stage__card" },
    h("div", { class: "is-stage__heading" }, h("strong", {}, "الحمولة"), name, editing),
    payload,
    verdict,
  );
  const slip = h("div", { class: "is-stage__slip" });
  const buttons = tools.map((tool) => toolButton(tool, send));
  const wires = createWires();
  const element = h(
    "section",
    { class: "is-stage", "aria-label": "مراحل الاستدعاء" },
    wires.element,
    h(
      "div",
      { class: "is-stage__legend", "aria-hidden": "true" },
      h("span", { "data-tone": "call" }, icon("call"), " استدعاء"),
      h("span", { "data-tone": "observation" }, icon("observation"), " ملاحظة"),
    ),
    model,
    card,
    slip,
    h("div", { class: "is-stage__tools", role: "group", "aria-label": "الأدوات" }, ...buttons),
  );
  let shown = firstFrame;
  let timer: number | undefined;

  function placeWires(): void {
    const tool = buttons.find((one) => one.dataset.tool === shown.tool) ?? buttons[0];
    if (tool) wires.place({ model, card, tool, slip }, shown.reached || !shown.observation);
  }

  function draw(frame: Frame): void {
    shown = frame;
    element.dataset.phase = frame.phase;
    modelDoes.textContent = MODEL_DOES[frame.phase];
    name.textContent = frame.name;
    fill(payload, jsonText(frame.payload));
    verdict.dataset.valid = String(frame.valid);
    fill(verdict, icon(frame.valid ? "check" : "cross"), frame.verdict);
    for (const one of buttons) {
      const current = one.dataset.tool === frame.tool;
      one.setAttribute("aria-pressed", String(current));
      one.toggleAttribute("data-lit", current && frame.reached);
    }
    drawSlip(slip, frame);
    placeWires();
    wires.light(litWires(frame));
  }

  function play([frame, ...rest]: Frame[]): void {
    if (!frame) return;
    clearTimeout(timer);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      draw(rest.at(-1) ?? frame);
      return;
    }
    if (frame.phase === "call") {
      // Put the arrows out, and let the browser see it, so that they travel again.
      wires.light([]);
      element.getBoundingClientRect();
    }
    draw(frame);
    timer = window.setTimeout(() => play(rest), FRAME_MS);
  }

  const resizing = new ResizeObserver(placeWires);
  for (const part of [element, model, card, slip]) resizing.observe(part);
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    clearTimeout(timer);
  });
  draw(firstFrame);
  return { element, play };
}

function litWires({ phase, reached, observation }: Frame): WireName[] {
  const lit: WireName[] = [];
  if (phase === "call" || observation) lit.push("write");
  if (reached) lit.push("call");
  if (observation) lit.push("result", "return");
  return lit;
}

function drawSlip(slip: HTMLElement, { observation }: Frame): void {
  slip.dataset.tone = observation?.tone ?? "";
  const text = observation?.text ?? "ما تعيده الأداة يمر من هنا إلى النموذج.";
  const body = observation?.json
    ? h("div", { class: "is-code" }, jsonText(text.replace(/\n */g, " ")))
    : h("div", {}, richText(text));
  fill(slip, h("strong", {}, observation?.label ?? "الملاحظة"), body);
}

function toolButton(tool: (typeof tools)[number], send: Send): HTMLButtonElement {
  const picture = icon("tool");
  picture.firstElementChild?.setAttribute("d", TOOL_ICONS[tool.key] ?? "");
  const element = button("", () => send(`/scenario ${tool.scenario}`), {
    class: "is-stage__tool",
    "data-tool": tool.key,
  });
  const name = h("span", { class: "is-line", dir: "ltr" }, tool.name);
  fill(element, picture, name, h("small", {}, tool.label));
  return element;
}
