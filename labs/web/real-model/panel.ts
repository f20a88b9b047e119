/** The settings panel. A model is switched on only after it has passed a trial. */

import { callPython } from "../runtime/python";
import { button, fill, h } from "../ui/dom";
import { icon, iconButton } from "../ui/icons";
import { note } from "../ui/note";
import { createStatus, wasInterrupted } from "../ui/status";
import { explainFailure, type ModelFailure } from "./failure";
import { createFields } from "./fields";
import { currentModel, draft, onModelChange, switchTo } from "./state";

type Trial =
  | { failure: ModelFailure }
  | { failure: null; address: string; model: string; called: boolean; message: string };

/** `root` gets the `data-state`; without one, the panel itself does. */
export function createPanel(leaving: AbortSignal, root?: HTMLElement) {
  const status = createStatus();
  const now = h("div", { class: "is-note", role: "status", "data-role": "current-model" });
  const output = h("div", { role: "status", "data-role": "output" });
  let trying: AbortController | null = null;
  const stop = () => trying?.abort();
  const submit = h(
    "button",
    { type: "submit", class: "is-button is-button--primary", "data-action": "connect" },
    "اختبر وفعّل",
  );
  const stopButton = iconButton("stop", "أوقف", stop, { "data-action": "stop", hidden: true });
  const back = button("عد إلى المحاكى", leave, { "data-action": "use-simulated" });
  const element = h(
    "form",
    { class: "is-model-panel", "data-role": "model-panel" },
    now,
    createFields(),
    h("div", { class: "is-model-panel__actions" }, submit, stopButton, back),
    status.element,
    output,
  );

  function setState(state: string): void {
    const busy = state === "loading" || state === "running";
    (root ?? element).dataset.state = state;
    submit.setAttribute("aria-disabled", `${busy}`);
    if (!busy && document.activeElement === stopButton) submit.focus();
    stopButton.hidden = !busy;
  }

  function showCurrent(): void {
    const real = currentModel();
    back.hidden = !real;
    now.dataset.tone = real ? "model" : "";
    if (!real) {
      fill(output);
      fill(now, icon("model"), " يجيب الآن النموذج المحاكى، ولا يغادر جهازك شيء.");
      return;
    }
    const host = h("bdi", {}, new URL(real.address).host);
    const name = h("strong", {}, h("bdi", {}, real.model));
    fill(now, icon("model"), " يجيب الآن نموذج حقيقي: ", name, "، وتُرسل الطلبات إلى ", host);
  }

  function leave(): void {
    stop();
    switchTo(null);
    setState("idle");
    submit.focus();
  }

  async function connect(): Promise<void> {
    if (trying) return;
    trying = new AbortController();
    const settings = { ...draft() };
    fill(output);
    setState("loading");
    status.start();
    const outcome = await callPython<Trial>(
      "labkit.real_model.trial:try_out",
      { settings },
      {
        signal: trying.signal,
        onEvent(event) {
          status.onEvent(event);
          if (event.type !== "output") setState(event.type);
        },
      },
    );
    if (!outcome.ok) {
      setState(wasInterrupted(outcome) ? "stopped" : "error");
    } else if (outcome.value.failure) {
      fill(output, note("bad", await explainFailure(outcome.value.failure)));
      setState("error");
    } else {
      const { address, model, called, message } = outcome.value;
      switchTo({ ...settings, address, model });
      fill(output, note(called ? "good" : "warn", message));
      setState("done");
    }
    trying = null;
    status.finish(outcome, connect);
    if (!outcome.ok && outcome.reason === "stopped") {
      fill(status.element, note("warn", "أوقفت الاختبار، ولم يُفعَّل هذا النموذج."));
    }
    output.scrollIntoView({ block: "nearest" });
  }

  element.addEventListener("submit", (event) => {
    event.preventDefault();
    void connect();
  });
  leaving.addEventListener("abort", stop);
  onModelChange(showCurrent, leaving);
  showCurrent();
  setState("idle");
  return element;
}
