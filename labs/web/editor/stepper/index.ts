/** Replays a recorded run in the editor's dock, a line at a time, in both directions. */

import { Compartment, StateEffect } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { codeText, fill, h, richText } from "../../ui/dom";
import { type IconName, iconButton } from "../../ui/icons";
import { outputText } from "../../ui/output";
import { useStyles } from "../../ui/styles";
import type { Editor } from "..";
import { showPlace } from "../assist/dock";
import css from "./stepper.lazy.css";
import { describeStep, type Recording, type Step, variablesAt } from "./steps";

const LAST_PRINTED = 2000;

const marking = new Compartment();

/** Returns what closes it. An edit closes it too, since the steps are of the old code. */
export function openStepper(
  { view, dock }: Editor,
  recording: Recording,
  { remark, onClose }: { remark: string; onClose(): void },
): () => void {
  useStyles(css);
  const { steps } = recording;
  const output = [...recording.output];
  const slider = h("input", { type: "range", min: 1, max: steps.length, "aria-label": "الخطوة" });
  const count = h("span", { class: "is-stepper__count" });
  const said = h("div", { class: "is-stepper__said", role: "status" });
  const state = h("div", {
    class: "is-stepper__state",
    tabindex: 0,
    role: "group",
    "aria-label": "المتغيرات والناتج",
  });
  const control = (name: IconName, label: string, action: string, press: () => void) =>
    iconButton(name, "", press, { "aria-label": label, title: label, "data-action": action });
  const back = control("right", "الخطوة السابقة", "step-back", () => show(index - 1));
  const next = control("left", "الخطوة التالية", "step-forward", () => show(index + 1));
  next.classList.add("is-button--primary");
  const leave = () => {
    close();
    onClose();
  };
  const panel = h(
    "section",
    { class: "is-stepper", dir: "rtl", "aria-label": "التشغيل خطوة خطوة" },
    h("header", {}, said, control("cross", "أغلق الخطوات", "step-close", leave)),
    state,
    h("footer", {}, back, next, slider, count),
  );
  let index = 0;

  function show(wanted: number): void {
    index = Math.min(Math.max(wanted, 0), steps.length - 1);
    const step = steps[index] as Step;
    slider.value = String(index + 1);
    count.textContent = `${index + 1} من ${steps.length}`;
    back.setAttribute("aria-disabled", String(index === 0));
    next.setAttribute("aria-disabled", String(index === steps.length - 1));
    fill(said, richText(describeStep(recording, index)), index === 0 && ` ${remark}`);
    const printed = output.slice(Math.max(step.printed - LAST_PRINTED, 0), step.printed).join("");
    const screen = h("pre", { dir: "ltr", tabindex: 0 }, outputText(printed.trimEnd()));
    fill(state, valuesView(recording, index), printed && screen);
    screen.scrollTop = screen.scrollHeight;
    state.scrollTop = 0;
    mark(step);
  }

  function mark({ line, event }: Step): void {
    const { from } = view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines));
    const marked = Decoration.line({
      class: "is-stepper__line",
      attributes: { "data-event": event },
    });
    view.dispatch({
      effects: marking.reconfigure([
        EditorView.decorations.of(Decoration.set(event === "end" ? [] : marked.range(from))),
        EditorView.updateListener.of(({ docChanged }) => docChanged && close()),
      ]),
    });
    showPlace(view, dock, from);
  }

  function close(): void {
    if (!panel.isConnected) return;
    panel.remove();
    view.dispatch({ effects: marking.reconfigure([]) });
  }

  slider.addEventListener("input", () => show(slider.valueAsNumber - 1));
  panel.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape") leave();
    // The slider and the values have their own use for the arrows.
    const move = { ArrowLeft: 1, ArrowRight: -1 }[key];
    if (move && target instanceof HTMLButtonElement) show(index + move);
  });
  if (!marking.get(view.state))
    view.dispatch({ effects: StateEffect.appendConfig.of(marking.of([])) });
  dock.prepend(panel);
  show(0);
  next.focus({ preventScroll: true });
  return close;
}

function valuesView(recording: Recording, index: number): HTMLElement {
  const { event, value } = recording.steps[index] as Step;
  const row = (name: Node | string, text: string, isChanged: boolean) =>
    h("div", { "data-changed": isChanged }, h("dt", {}, name), h("dd", {}, codeText(text)));
  const rows = variablesAt(recording, index).map(({ name, value, isOuter, isChanged }) =>
    row(h("bdi", {}, name, isOuter && h("small", {}, " (عام)")), value, isChanged),
  );
  if (event === "return") rows.unshift(row("return", value ?? "", true));
  return rows.length > 0 ? h("dl", { dir: "ltr" }, ...rows) : h("div", {}, "لا متغيرات بعد.");
}
