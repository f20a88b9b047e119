/** Sends lines to Python one at a time, in order, each with the state that the last one left. */

import { callWithModel, currentModel, onModelChange } from "../../real-model";
import { type CallOptions, callPython, type Outcome, warmPython } from "../../runtime/python";
import { button, fill, h } from "../../ui/dom";
import { createStatus } from "../../ui/status";
import { asksModel, lineText } from "./code";
import type { Reply, State } from "./types";

const MODULE = "labkit.playground.commands";
const WITH_MODEL = [MODULE, "labkit.playground.thinking"];

interface Listener {
  /** The state that the next line starts from. */
  state(): State;
  onReply(line: string, reply: Reply): void;
  onFailure(line: string, message: string): void;
}

export function createQueue(root: HTMLElement, listener: Listener, leaving: AbortSignal) {
  const lines: string[] = [];
  const status = createStatus();
  const waiting = h("div", { class: "is-waiting__lines" });
  let stopping = new AbortController();
  const stop = button("أوقف", () => stopping.abort(), { "data-action": "stop" });
  const element = h("div", { class: "is-waiting", hidden: true }, status.element, stop, waiting);
  let hasReplied = false;
  let busy = false;
  let asksRealModel = false;

  function showWaiting(): void {
    element.hidden = lines.length === 0;
    stop.hidden = !busy;
    fill(waiting, ...lines.map((line) => lineText(line.slice(0, 80))));
  }

  async function perform(line: string): Promise<Outcome<Reply>> {
    const options: CallOptions = {
      imports: asksModel(line) ? WITH_MODEL : [],
      signal: stopping.signal,
      onEvent(event) {
        status.onEvent(event);
        if (event.type !== "output") root.dataset.state = event.type;
      },
    };
    const state = listener.state();
    const model = asksModel(line) ? currentModel() : null;
    if (!model) return callPython(`${MODULE}:perform`, { line, state }, options);
    asksRealModel = true;
    const outcome = await callWithModel<Reply>(model, "perform", { line, state }, options);
    asksRealModel = false;
    if (!outcome.ok) return outcome;
    const { value, failure } = outcome.value;
    return value ? { ok: true, value } : { ok: false, reason: "crashed", message: failure ?? "" };
  }

  async function drain(): Promise<void> {
    busy = true;
    stopping = new AbortController();
    root.dataset.state = hasReplied ? "running" : "loading";
    status.start(hasReplied ? "يجري التشغيل…" : undefined);
    let ending = "done";
    for (let line = lines[0]; line !== undefined; line = lines[0]) {
      showWaiting();
      const outcome = await perform(line);
      if (leaving.aborted) return;
      ending = outcome.ok ? "done" : outcome.reason === "stopped" ? "stopped" : "error";
      if (!outcome.ok && outcome.reason === "startup") {
        // Nothing ran, so the lines stay in the queue for the next try.
        status.finish(outcome, drain);
        break;
      }
      lines.shift();
      if (outcome.ok) {
        if (!hasReplied) warmPython({ imports: WITH_MODEL });
        hasReplied = true;
        listener.onReply(line, outcome.value);
      } else listener.onFailure(line, outcome.message);
    }
    busy = false;
    showWaiting();
    root.dataset.state = ending;
  }

  leaving.addEventListener("abort", () => stopping.abort());
  onModelChange(() => asksRealModel && stopping.abort(), leaving);
  warmPython({ imports: [MODULE] });

  return {
    element,
    add(line: string): void {
      lines.push(line);
      if (busy) showWaiting();
      else void drain();
    },
  };
}
