/** Puts the same requests to the learner's real model, one at a time, and only when asked. */

import {
  currentModel,
  explainFailure,
  type ModelFailure,
  modelButton,
  onModelChange,
} from "../../real-model";
import { callPython } from "../../runtime/python";
import { fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { createStatus } from "../../ui/status";
import { muted, outOf, row, stack } from "./pieces";
import { tile } from "./score";
import type { Bench, RealAnswer, Row } from "./types";

type Reply = RealAnswer & { failure: ModelFailure | null };

interface Handlers {
  bench(): Bench;
  /** The measured requests, or none while an edit is still to be measured. */
  rows(): Row[];
  started(): void;
  changed(): void;
}

export function realPanel(handlers: Handlers, signal: AbortSignal) {
  const status = createStatus();
  const messages = h("div", { class: "is-workbench__stack", role: "status" });
  const start = iconButton("model", "", run, { "data-action": "run-real" });
  const label = start.appendChild(h("span"));
  const stop = iconButton("stop", "أوقف", () => stopper?.abort(), { "data-action": "stop-real" });
  const element = stack(row(start, stop, modelButton(signal)), status.element, messages);
  element.dataset.role = "real";
  let stopper: AbortController | null = null;
  let answers = new Map<string, RealAnswer>();
  let asked = { model: "", address: "", tools: "" };

  const keyOf = ({ text, expected }: Row) => `${expected} ${text}`;
  const answerTo = (one: Row) => answers.get(keyOf(one));
  const isOfTheseTools = () => asked.tools === JSON.stringify(handlers.bench().tools);

  /** A run that was cut short goes on from where it stopped, since requests may cost money. */
  function remaining(): Row[] {
    const now = currentModel();
    const isSame = now?.model === asked.model && now.address === asked.address && isOfTheseTools();
    const left = handlers.rows().filter((one) => !answerTo(one));
    return isSame && left.length ? left : handlers.rows();
  }

  function draw(): void {
    const count = remaining().length;
    const verb = count < handlers.rows().length ? "أكمل" : "قِس";
    label.textContent = `${verb} على نموذجك الحقيقي${count ? ` (الطلبات: ${count})` : ""}`;
    start.hidden = !currentModel() || stopper !== null;
    start.disabled = !count;
    stop.hidden = stopper === null;
  }

  async function run(): Promise<void> {
    const [settings, rows, total] = [currentModel(), remaining(), handlers.rows().length];
    if (!settings) return;
    const bench = structuredClone(handlers.bench());
    if (rows.length === total) answers = new Map();
    asked = {
      model: settings.model,
      address: settings.address,
      tools: JSON.stringify(bench.tools),
    };
    stopper = new AbortController();
    const options = { signal: stopper.signal };
    let ending = ["done", "انتهى القياس على نموذجك الحقيقي."];
    element.dataset.run = "running";
    fill(messages);
    draw();
    stop.focus({ preventScroll: true });
    handlers.started();
    for (const [done, one] of rows.entries()) {
      const loaded = total - rows.length + done;
      status.onEvent({ type: "loading", label: "يجري سؤال نموذجك…", loaded, total });
      const args = { settings, bench, text: one.text, expected: one.expected };
      const outcome = await callPython<Reply>("labkit.workbench.real:ask", args, options);
      if (!outcome.ok) {
        const isStopped = outcome.reason === "stopped";
        ending = isStopped
          ? ["stopped", "أُوقف القياس، وبقي ما تم منه."]
          : ["error", outcome.message];
        break;
      }
      if (outcome.value.failure) {
        ending = ["error", await explainFailure(outcome.value.failure)];
        break;
      }
      answers.set(keyOf(one), outcome.value);
      handlers.changed();
    }
    const [state, message = ""] = ending;
    const hadFocus = document.activeElement === stop;
    stopper = null;
    status.clear();
    fill(messages, note(state === "error" ? "bad" : null, message));
    element.dataset.run = state;
    draw();
    if (hadFocus) start.focus({ preventScroll: true });
  }

  function realTile(rows: Row[]): HTMLElement | null {
    const both = rows.filter(answerTo);
    if (!both.length) return null;
    const total = both.length;
    const simulated = { right: both.filter((one) => one.right).length, total };
    return tile(
      "real-accuracy",
      h("span", {}, "دقة ", h("bdi", {}, asked.model)),
      { right: both.filter((one) => answerTo(one)?.right).length, total },
      total < rows.length && muted(`أصاب المحاكى في الطلبات نفسها ${outOf(simulated)}.`),
      !isOfTheseTools() && h("span", { class: "is-chip", "data-tone": "warn" }, "قبل آخر تعديل"),
    );
  }

  onModelChange(() => {
    stopper?.abort();
    draw();
  }, signal);
  signal.addEventListener("abort", () => stopper?.abort());
  return { element, draw, tile: realTile, answers: () => (answers.size ? answerTo : null) };
}
