/** How the client reaches the server. None of it is stored, so no token enters an export. */

import { button, h } from "../../ui/dom";

const TRANSPORTS = { stdio: "stdio", http: "HTTP" };

/** `options` are those of the Markdown line: `transport=http`, `answers=true`. */
export function createLink(options: DOMStringMap, isBusy: () => boolean, changed: () => void) {
  let transport = options.transport === "http" ? "http" : "stdio";
  const token = h("input", {
    type: "text",
    dir: "ltr",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "data-role": "token",
  });
  const tokenField = h(
    "label",
    { class: "is-inspector__option is-inspector__token" },
    "مفتاح الوصول",
    token,
  );
  const answers = h("input", { type: "checkbox", "data-option": "answers" });
  answers.checked = options.answers === "true";
  answers.addEventListener("click", (event) => isBusy() && event.preventDefault());
  answers.addEventListener("change", changed);
  const switches = Object.entries(TRANSPORTS).map(([name, label]) => {
    const choose = () => {
      if (isBusy()) return;
      transport = name;
      show();
      changed();
    };
    return button(label, choose, { dir: "ltr", "data-transport": name });
  });

  function show(): void {
    tokenField.hidden = transport !== "http";
    for (const one of switches) {
      one.setAttribute("aria-pressed", String(one.dataset.transport === transport));
    }
  }

  show();
  return {
    element: h(
      "div",
      { class: "is-inspector__row" },
      h(
        "div",
        { class: "is-inspector__switch", role: "group", "aria-label": "النقل" },
        ...switches,
      ),
      tokenField,
      h("label", { class: "is-inspector__option" }, answers, "يجيب عن أسئلة الخادم"),
    ),
    controls: [...switches, answers],
    value: () => ({ transport, token: token.value, answers: answers.checked }),
  };
}
