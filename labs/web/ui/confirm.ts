/** A button for what cannot be undone. It first asks, in its own place. */

import { button, type Child, fill, h } from "./dom";
import { note } from "./note";

/** The second button's action is `confirm-ACTION`. `offers` are other ways out, such as an export. */
export function confirming(
  label: string,
  action: string,
  question: () => string,
  act: () => void,
  ...offers: Child[]
): HTMLElement {
  const ask = button(label, showQuestion, { "data-action": action });
  const element = h("div", {}, ask);

  function back(): void {
    fill(element, ask);
    ask.focus();
  }

  function agree(): void {
    back();
    act();
  }

  function showQuestion(): void {
    const no = button("تراجع", back);
    const yes = button(`نعم، ${label}`, agree, { "data-action": `confirm-${action}` });
    const asking = note("bad", question(), ...offers, yes, no);
    asking.setAttribute("role", "alert");
    fill(element, asking);
    no.focus();
  }

  return element;
}
