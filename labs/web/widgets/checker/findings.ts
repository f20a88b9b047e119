/** The report on one tool: what was found, and what each provider would do. */

import { fill, h, richText } from "../../ui/dom";
import { badge, lines, type Tone } from "./pieces";
import type { Finding, Level, Panel, ProviderVerdict } from "./types";

const LEVELS: Record<Level, [Tone, string]> = {
  error: ["bad", "خطأ"],
  warning: ["warn", "تنبيه"],
  tip: ["tool", "نصيحة"],
};
const STRICT = {
  ready: "الوضع الصارم: جاهزة له",
  convertible: "الوضع الصارم: يلزمه تعديل يجريه «التحويل»",
  impossible: "الوضع الصارم: يلزمه تعديل بيدك",
};

export function findingsPanel(): Panel {
  const element = h("div", { class: "is-checker__columns" });
  return {
    element,
    show({ tool }) {
      const validity = tool.valid ? badge("good", "المخطط صالح") : badge("bad", "المخطط غير صالح");
      validity.dataset.role = "validity";
      validity.dataset.valid = String(tool.valid);
      const more = tool.more_findings > 0 && `وغير ذلك مما لم يُعرض، وعدده ${tool.more_findings}.`;
      fill(
        element,
        h(
          "div",
          { "data-role": "findings" },
          h("div", { class: "is-checker__heading" }, "المخطط والوصف", validity),
          ...tool.findings.map(findingView),
          !tool.findings.length && h("p", {}, "لم يجد الفاحص ما يؤخذ على المخطط أو الوصف."),
          more && h("p", {}, more),
        ),
        h(
          "div",
          {},
          h("div", { class: "is-checker__heading" }, "من يقبلها كما هي؟"),
          ...tool.providers.map(providerView),
        ),
      );
    },
  };
}

function findingView({ level, message, fix }: Finding): HTMLElement {
  return h(
    "div",
    { class: "is-checker__finding", "data-level": level },
    badge(...LEVELS[level]),
    h("div", {}, richText(message), fix && h("div", { class: "is-checker__muted" }, richText(fix))),
  );
}

function providerView({ provider, label, refusals, cautions, strict }: ProviderVerdict) {
  const accepted = cautions.length ? badge("warn", "يقبلها بتحفظ") : badge("good", "يقبلها");
  const strictView = strict?.reasons.length
    ? h("details", {}, h("summary", {}, STRICT[strict.state]), lines(strict.reasons))
    : strict && h("div", { class: "is-checker__muted" }, STRICT[strict.state]);
  return h(
    "div",
    {
      class: "is-checker__provider",
      "data-provider": provider,
      "data-accepts": String(!refusals.length),
    },
    h(
      "div",
      { class: "is-checker__heading" },
      h("bdi", {}, label),
      refusals.length ? badge("bad", "يرفضها") : accepted,
    ),
    lines([...refusals, ...cautions]),
    strictView,
  );
}
