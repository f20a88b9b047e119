/** The home page's tool call. Examples were run at build time; Python loads for a new request. */

import { callPython } from "../../runtime/python";
import { button, codeText, fill, h, richText } from "../../ui/dom";

interface Step {
  kind: string;
  title: string;
  text: string;
  code: boolean;
}

const TONES: Record<string, string> = {
  call: "call",
  observation: "observation",
  answer: "model",
  stop: "bad",
};

function stepView(step: Step, index: number): HTMLElement {
  return h(
    "li",
    { "data-tone": TONES[step.kind], style: `--order:${index}` },
    h("strong", {}, richText(step.title)),
    step.code ? h("div", { class: "is-code" }, codeText(step.text)) : h("div", {}, step.text),
  );
}

export function mount(root: HTMLElement, signal: AbortSignal): void {
  const examples: Record<string, Step[]> = JSON.parse(root.dataset.examples ?? "{}");
  const steps = h("ol", { class: "is-demo__steps", "aria-live": "polite" });
  const status = h("p", { class: "is-demo__status", role: "status" });
  const input = h("input", {
    class: "is-input",
    placeholder: "أو اكتب طلبك…",
    "aria-label": "طلبك",
    required: true,
    maxlength: 300,
  });
  const send = h("button", { class: "is-button is-button--primary" }, "أرسل");
  const form = h("form", {}, input, send);
  const show = (shown: Step[]): void => fill(steps, ...shown.map(stepView));

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    root.dataset.state = "loading";
    send.disabled = true;
    status.textContent = "يبدأ بايثون في متصفحك…";
    const outcome = await callPython<Step[]>(
      "labkit.demo:ask",
      { request: input.value },
      {
        code: "from toolcall import SimulatedModel, run_loop",
        signal,
        onEvent(progress) {
          if (progress.type !== "loading" || !progress.total) return;
          const percent = Math.round((100 * progress.loaded) / progress.total);
          status.textContent = `${progress.label}: ${percent}%`;
        },
      },
    );
    root.dataset.state = outcome.ok ? "done" : "error";
    send.disabled = false;
    fill(status, outcome.ok ? "جرى هذا الآن في متصفحك." : richText(outcome.message));
    if (outcome.ok) show(outcome.value);
  });

  status.textContent = "النموذج هنا محاكى، والطقس والأسعار أرقام مصطنعة.";
  const choices = Object.entries(examples).map(([request, recorded]) =>
    button(request, () => show(recorded)),
  );
  fill(root, steps, h("div", { class: "is-demo__examples" }, ...choices), form, status);
  show(Object.values(examples)[0] ?? []);
}
