/** The input, with completion and the history of what was sent. */

import { fill, h } from "../../ui/dom";
import { isCommand, lineText } from "./code";
import type { Offer, Send } from "./types";

export function createPrompt(id: string, send: Send, complete: (typed: string) => Offer[]) {
  const listId = `${id}-completions`;
  const input = h("input", {
    class: "is-input",
    "data-role": "command",
    role: "combobox",
    "aria-label": "أمر أو طلب بالعربية",
    "aria-autocomplete": "list",
    "aria-controls": listId,
    placeholder: "اكتب طلبًا، أو / للأوامر",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  const list = h("div", { id: listId, role: "listbox", "aria-label": "إكمال الأمر" });
  const submit = h(
    "button",
    { class: "is-button is-button--primary", "data-action": "run" },
    "أرسل",
  );
  const element = h("form", { class: "is-prompt" }, list, input, submit);
  const history: string[] = [];
  let recalled = 0;
  let draft = "";
  let offers: Offer[] = [];
  let active = -1;

  function showOffers(next: Offer[], chosen = -1): void {
    [offers, active] = [next, chosen];
    fill(list, ...offers.map(optionView));
    list.hidden = offers.length === 0;
    input.setAttribute("aria-expanded", String(!list.hidden));
    if (active < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `${listId}-${active}`);
    list.children[active]?.scrollIntoView({ block: "nearest" });
  }

  function optionView(offer: Offer, place: number): HTMLElement {
    const option = h(
      "div",
      { id: `${listId}-${place}`, role: "option", "aria-selected": String(place === active) },
      h("small", {}, offer.about),
      lineText(offer.line),
    );
    option.addEventListener("click", () => accept(offer));
    return option;
  }

  function setText(text: string): void {
    input.value = text;
    input.dir = isCommand(text) ? "ltr" : "";
  }

  function accept({ line }: Offer): void {
    setText(line);
    showOffers(complete(line));
  }

  function recall(step: number): void {
    if (recalled === history.length) draft = input.value;
    recalled = Math.min(Math.max(recalled + step, 0), history.length);
    setText(history[recalled] ?? draft);
  }

  input.addEventListener("input", () => {
    input.dir = isCommand(input.value) ? "ltr" : "";
    showOffers(complete(input.value));
  });
  input.addEventListener("blur", () => showOffers([]));
  // Keeps the focus, and a phone's keyboard, in the input.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const tabbed = event.key === "Tab" && !event.shiftKey && offers[Math.max(active, 0)];
    const picked = tabbed || (event.key === "Enter" && offers[active]);
    if (picked) accept(picked);
    else if (step && offers.length) {
      const from = active < 0 && step < 0 ? 0 : active;
      showOffers(offers, (from + step + offers.length) % offers.length);
    } else if (step) recall(step);
    else if (event.key === "Escape") showOffers([]);
    else if (event.key === "Enter") element.requestSubmit();
    else return;
    event.preventDefault();
  });
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const line = input.value;
    if (!/[^\s\p{Cf}]/u.test(line)) return;
    setText("");
    showOffers([]);
    send(line);
  });
  showOffers([]);

  return {
    element,
    remember(line: string): void {
      if (line !== history.at(-1)) history.push(line);
      recalled = history.length;
    },
    edit(text: string): void {
      setText(text);
      input.focus();
    },
  };
}
