/** What a widget shows of the choice of model. */

import { button, fill, h } from "../ui/dom";
import { icon } from "../ui/icons";
import { openModelSettings } from "./dialog";
import { currentModel, onModelChange, switchTo } from "./state";

/** Says which kind of model answers, and opens the settings. */
export function modelButton(signal: AbortSignal): HTMLElement {
  const element = button("", openModelSettings, {
    "data-action": "model-settings",
    "aria-haspopup": "dialog",
    title: "اختر النموذج الذي يجيب",
  });
  const draw = () => fill(element, icon("model"), currentModel() ? "نموذج حقيقي" : "نموذج محاكى");
  draw();
  onModelChange(draw, signal);
  return element;
}

/** Names the real model while it is on, with the way back. Empty and hidden while it is off. */
export function modelBar(signal: AbortSignal, remark = "", afterLeaving?: () => void): HTMLElement {
  const element = h("div", { class: "is-model-bar", "data-role": "real-model" });
  const leave = () => {
    switchTo(null);
    afterLeaving?.();
  };
  function draw(): void {
    const real = currentModel();
    if (!real) {
      fill(element);
      return;
    }
    fill(
      element,
      h(
        "span",
        {},
        icon("model"),
        " يجيب نموذج حقيقي: ",
        h("bdi", {}, real.model),
        remark && `. ${remark}`,
      ),
      button("عد إلى المحاكى", leave, { "data-action": "use-simulated" }),
    );
  }
  draw();
  onModelChange(draw, signal);
  return element;
}
