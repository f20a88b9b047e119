/** The panel's inputs, kept in step with the draft in memory. */

import { button, h } from "../ui/dom";
import { draft, type RealModel } from "./state";

const SERVERS = { Ollama: "http://localhost:11434/v1", "llama.cpp": "http://localhost:8080/v1" };

let panels = 0;

export function createFields(): HTMLElement {
  const prefix = `is-model-${panels++}`;

  function field(name: keyof RealModel, label: string, attributes: object, help = "") {
    const id = `${prefix}-${name}`;
    const input = h("input", {
      id,
      class: "is-input",
      dir: "ltr",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      "data-field": name,
      "aria-describedby": help ? `${id}-help` : null,
      ...attributes,
    });
    input.value = draft()[name];
    input.addEventListener("input", () => Object.assign(draft(), { [name]: input.value }));
    const title = h("div", { class: "is-model-panel__label" }, h("label", { for: id }, label));
    const hint = help && h("small", { id: `${id}-help` }, help);
    return { input, title, element: h("div", {}, title, input, hint) };
  }

  const address = field("address", "عنوان الخادم", {
    inputmode: "url",
    placeholder: SERVERS.Ollama,
  });
  const model = field("model", "اسم النموذج", { placeholder: "qwen3:8b" });
  const timeout = field("timeout", "المهلة بالثواني", { inputmode: "numeric" });
  const key = field(
    "key",
    "المفتاح (اختياري)",
    { type: "password" },
    "لا يُحفظ، ولا يُرسل إلا إلى هذا العنوان. تنساه الصفحة حين تعيد تحميلها.",
  );
  const extra = field(
    "extra",
    "حقول إضافية (اختيارية)",
    { placeholder: '{"reasoning_effort": "none"}' },
    "كائن JSON يُضاف إلى كل طلب، إن احتاج نموذجك إلى إعداد خاص.",
  );
  for (const [name, url] of Object.entries(SERVERS)) {
    const choose = () => {
      // One server's key must not go to another.
      if (address.input.value && address.input.value !== url) key.input.value = "";
      address.input.value = url;
      Object.assign(draft(), { address: url, key: key.input.value });
      model.input.focus();
    };
    address.title.append(button(name, choose, { "aria-label": `ضع عنوان ${name} المعتاد` }));
  }
  return h(
    "div",
    { class: "is-model-panel__fields" },
    address.element,
    model.element,
    timeout.element,
    key.element,
    extra.element,
  );
}
