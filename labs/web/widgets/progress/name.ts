/** The field for the learner's name, which is saved as they type. */

import { currentLearner, LONGEST_NAME, rename } from "../../storage/learner";
import { h } from "../../ui/dom";

export function nameField(label: string, onChange?: () => void) {
  const input = h("input", {
    class: "is-input",
    "data-role": "learner-name",
    maxlength: LONGEST_NAME,
    autocomplete: "name",
    dir: "auto",
  });
  input.addEventListener("input", () => {
    rename(input.value);
    onChange?.();
  });
  const draw = () => {
    input.value = currentLearner().name;
  };
  draw();
  return { element: h("label", { class: "is-field" }, label, input), input, draw };
}
