/** Records the lab's code and opens the stepper on it. Fetched on the first press. */

import type { Editor } from "../../editor";
import { openStepper } from "../../editor/stepper";
import type { Recording } from "../../editor/stepper/steps";
import { currentModel } from "../../real-model";
import { type CallOptions, callPython, type Outcome } from "../../runtime/python";
import type { Result } from "../../ui/result";
import { usesModel } from "./run";

const SIMULATED = "سُجّلت الخطوات بالنموذج المحاكى.";
const EDITED = "تغيّرت الشيفرة أثناء تسجيل خطواتها. اضغط «خطوة خطوة» من جديد.";

/** The value closes the stepper, or is a run's result when there was no line to step through. */
export async function stepThrough(
  editor: Editor,
  code: string,
  watching: CallOptions,
): Promise<Outcome<Result | (() => void)>> {
  const options = { ...watching, code };
  const outcome = await callPython<Recording>("labkit.stepping:record", { code }, options);
  if (!outcome.ok) return outcome;
  if (code !== editor.getText()) return { ok: false, reason: "stopped", message: EDITED };
  const { steps, output, error } = outcome.value;
  if (steps.length === 0) {
    const state = error ? "error" : "done";
    return { ok: true, value: { state, output, error, failure: null, report: [], traces: [] } };
  }
  const remark = currentModel() && usesModel(code) ? SIMULATED : "";
  const onClose = () =>
    editor.dock.closest("[data-lab]")?.querySelector<HTMLElement>("[data-action=step]")?.focus();
  return { ok: true, value: openStepper(editor, outcome.value, { remark, onClose }) };
}
