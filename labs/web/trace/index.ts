/** A model-tool loop as a timeline that the learner can step through. */

import { fill, h } from "../ui/dom";
import { iconButton } from "../ui/icons";
import { siteUrl } from "../ui/urls";
import { exchangesView } from "./exchanges";
import { isWaiting, type StepRow, stepRow } from "./step";
import type { Decide, TraceView } from "./types";

export type { Decide, Step, TraceView } from "./types";

/** Longer timelines scroll inside the widget. */
const STEPS_UNSCROLLED = 14;
/** On each side of the current step. The rest are drawn as they scroll into view. */
const STEPS_DRAWN = 20;
/** In tokens. Only a scale for the meter: no model is held to it. */
const SMALL_WINDOW = 4096;

/** Pending calls get approve and refuse buttons when `decide` is given. */
export function traceView(trace: TraceView, decide?: Decide): HTMLElement {
  return h(
    "div",
    { class: "is-trace", "data-role": "trace", role: "group", "aria-label": "سجل الخطوات" },
    h("div", { class: "is-trace__top" }, h("strong", {}, "سجل الخطوات"), modelLabel(trace)),
    // A request that the provider could not read has no steps.
    ...(trace.steps.length ? timeline(trace, decide) : []),
    exchangesView(trace),
  );
}

function timeline(trace: TraceView, decide?: Decide): HTMLElement[] {
  const { steps } = trace;
  const rows = steps.map((step, index) => stepRow(step, () => select(index), decide));
  const list = h("ol", { class: "is-trace__steps", "data-long": steps.length > STEPS_UNSCROLLED });
  for (const row of rows) list.append(row.element);
  list.addEventListener("scroll", () => drawInView(list, rows));
  const back = iconButton("right", "السابقة", () => select(current - 1), {
    "data-action": "step-back",
  });
  const forward = iconButton("left", "التالية", () => select(current + 1), {
    "data-action": "step-forward",
  });
  const slider = h("input", { type: "range", min: 1, max: steps.length, "aria-label": "الخطوة" });
  slider.addEventListener("input", () => select(slider.valueAsNumber - 1));
  const position = h("span", { "data-role": "position" });
  const spoken = h("span", { class: "is-visually-hidden", role: "status" });
  const meter = contextMeter(trace);
  const waiting = steps.findIndex(isWaiting);
  let current = waiting >= 0 ? waiting : steps.length - 1;

  function show(index: number): void {
    rows[current]?.setOpen(false);
    current = index;
    rows[current]?.setOpen(true);
    drawAround(rows, index);
    rows.forEach((row, place) => {
      row.element.toggleAttribute("data-ahead", place > current);
    });
    back.setAttribute("aria-disabled", String(current <= 0));
    forward.setAttribute("aria-disabled", String(current >= steps.length - 1));
    slider.value = String(current + 1);
    position.textContent = `الخطوة ${current + 1} من ${steps.length}`;
    meter.show(current);
  }

  /** Scrolls the list alone, so that the buttons stay under the learner's finger. */
  function reveal(): void {
    const row = rows[current]?.element;
    if (!row) return;
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest));
  }

  function select(index: number): void {
    const step = steps[index];
    if (!step || index === current) return;
    show(index);
    reveal();
    spoken.textContent = `${position.textContent}: ${step.title.replaceAll("`", "")}`;
  }

  show(current);
  requestAnimationFrame(reveal);
  return [
    h("div", { class: "is-trace__controls" }, back, h("div", {}, position, slider), forward),
    list,
    meter.element,
    spoken,
  ];
}

/** Draws the rows around the one at the top of the list's view. */
function drawInView(list: HTMLElement, rows: StepRow[]): void {
  const top = rows.findIndex(({ element }) => element.offsetTop >= list.scrollTop);
  drawAround(rows, top);
}

function drawAround(rows: StepRow[], index: number): void {
  for (const row of rows.slice(Math.max(0, index - STEPS_DRAWN), index + STEPS_DRAWN)) row.draw();
}

function modelLabel({ model, simulated }: TraceView): HTMLElement {
  const chip = { class: "is-chip", "data-tone": "model" };
  if (!simulated) return h("span", chip, "النموذج: ", h("bdi", {}, model));
  return h("a", { ...chip, href: siteUrl("model/") }, "نموذج محاكى، لا نموذج لغوي");
}

/** The context used up to a step, against one fixed window so that runs can be compared. */
function contextMeter({ steps }: TraceView) {
  const bar = h("progress", { max: SMALL_WINDOW, "aria-hidden": "true" });
  const [figures, scale] = [h("span"), h("span")];
  const element = h(
    "div",
    { class: "is-trace__context", "data-role": "context" },
    figures,
    scale,
    bar,
  );
  const count = (tokens: number) => tokens.toLocaleString("en");
  function show(index: number): void {
    const used = steps[index]?.context ?? 0;
    const depth = steps[index]?.depth ?? 0;
    const earlier = steps.slice(0, index).filter((step) => (step.depth ?? 0) === depth);
    const added = used - (steps[index]?.kind === "agent" ? 0 : (earlier.at(-1)?.context ?? 0));
    const overflows = used > SMALL_WINDOW;
    bar.value = used;
    element.dataset.tone = overflows ? "bad" : "observation";
    fill(
      figures,
      depth ? "رموز سياق الوكيل الداخلي: نحو " : "رموز السياق: نحو ",
      h("strong", {}, count(used)),
      added > 0 && `، منها ${count(added)} في هذه الخطوة`,
      added < 0 && `، بعد أن نقصت ${count(-added)}`,
    );
    scale.textContent = `${overflows ? "تجاوزت" : "قياسًا إلى"} نافذة صغيرة سعتها ${count(SMALL_WINDOW)}`;
  }
  return { element, show };
}
