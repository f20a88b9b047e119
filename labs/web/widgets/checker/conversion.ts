/** The definition in each provider's format, to copy or download. */

import { newestCall } from "../../runtime/newest";
import { button, download, fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { codeBlock } from "../../ui/output";
import { createStatus } from "../../ui/status";
import { checkbox, lines } from "./pieces";
import type { Conversion, Panel, Subject } from "./types";

const MAX_SHOWN = 40_000;

export function conversionPanel(signal: AbortSignal): Panel {
  const convert = newestCall<Conversion>("labkit.checker.conversion:convert");
  const status = createStatus();
  const formats = h("div", { class: "is-checker__row", role: "group", "aria-label": "الصيغة" });
  const strict = checkbox("نسخة للوضع الصارم", "strict", refresh);
  const inline = checkbox("فكّ المراجع `$ref`", "inline", refresh);
  const all = checkbox("كل الأدوات", "all", refresh);
  const result = h("div", { class: "is-checker__stack", "data-role": "conversion" });
  const options = h(
    "div",
    { class: "is-checker__row" },
    strict.element,
    inline.element,
    all.element,
  );
  let subject: Subject;
  let provider = "chat";

  async function refresh(): Promise<void> {
    const { text, index, tool, total } = subject;
    for (const one of formats.querySelectorAll("button")) {
      one.setAttribute("aria-pressed", String(one.dataset.format === provider));
    }
    strict.input.disabled = provider === "gemini" || provider === "mcp";
    all.element.hidden = total === 1;
    const everything = all.input.checked && total > 1;
    const args = {
      text,
      provider,
      index: everything ? null : index,
      strict: strict.input.checked,
      inline: inline.input.checked,
    };
    result.setAttribute("aria-busy", "true");
    const outcome = await convert(args, { signal, timeLimit: 60 });
    if (!outcome) return;
    result.removeAttribute("aria-busy");
    status.finish(outcome, refresh);
    const name = `${everything ? "tools" : tool.name || "tool"}.${provider}.json`;
    fill(result, ...(outcome.ok ? view(outcome.value, name) : []));
  }

  return {
    element: h("div", { class: "is-checker__stack" }, formats, options, status.element, result),
    show(next) {
      subject = next;
      const choices = next.tool.providers.map((one) => {
        const choose = () => {
          provider = one.provider;
          void refresh();
        };
        return button(one.label, choose, { "data-format": one.provider });
      });
      fill(formats, ...choices);
      void refresh();
    },
  };
}

function view({ text, notes, failures }: Conversion, fileName: string) {
  const refusals = failures.map((failure) => note("bad", `لم تُحوَّل: ${failure}`));
  if (!text) return refusals;
  const said = h("span", { role: "status", class: "is-checker__muted" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      said.textContent = "نُسخ.";
    } catch {
      said.textContent = "منع المتصفح النسخ؛ نزّل الملف أو حدّد النص بنفسك.";
    }
  };
  const save = () => download(fileName, `${text}\n`, "application/json");
  const isCut = text.length > MAX_SHOWN;
  return [
    ...refusals,
    notes.length > 0 && h("div", { class: "is-note" }, lines(notes)),
    h(
      "div",
      { class: "is-checker__row" },
      button("انسخ", copy, { "data-action": "copy", class: "is-button is-button--primary" }),
      iconButton("download", "نزّل", save, { "data-action": "download" }),
      said,
    ),
    codeBlock(isCut ? `${text.slice(0, MAX_SHOWN)}…` : text),
    isCut && h("div", { class: "is-checker__muted" }, "يظهر هنا أوله فقط، ويُنسخ ويُنزَّل كاملًا."),
  ];
}
