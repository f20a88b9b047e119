/** The certificate's pages: Arabic on the right, English on the left. */

import { type Child, h, richText } from "../../ui/dom";
import { siteUrl } from "../../ui/urls";
import type { Earned, Names } from "./earned";

export interface Holder {
  name: string;
  /** Their name in Latin letters, if they gave it. */
  latin: string;
  id: string;
}

const OWN_RECORD: Names = [
  "هذا سجل شخصي أصدره صاحبه من متصفحه، ولا تعتمده جهة. للتحقق اطلب منه ملف تقدّمه، وافتحه في صفحة «الفصل» من الدورة، فهي تعيد فحص شيفرته.",
  "This is the learner’s own record, made in their browser and accredited by no one. To verify it, ask for their progress file and open it on the course’s class page, which runs the checks again on their code.",
];

/** A module's has one page. The course's lists its modules, and their skills on the pages after. */
export function sheets(earned: Earned, holder: Holder, isCourse: boolean): HTMLElement[] {
  const [first] = earned.modules;
  if (!first) return [];
  if (!isCourse) return [front(earned, holder, first.names, first.skills)];
  const modules = earned.modules.map(({ names, isComplete }): Names => {
    const [arabic, english] = names;
    return isComplete ? names : [`${arabic} (بعضها)`, english && `${english} (in part)`];
  });
  const annex = earned.modules.map(({ names, skills }) =>
    h(
      "section",
      {},
      pair("is-certificate__heading", names),
      ...skills.map((one) => pair("is-certificate__skill", one)),
    ),
  );
  const heading = pair("is-certificate__heading", [
    `مهارات ${holder.name}`,
    `Skills passed by ${holder.latin || holder.name}`,
  ]);
  return [
    front(earned, holder, null, modules),
    h("div", { class: "is-certificate__annex" }, heading, ...annex),
  ];
}

function front(earned: Earned, holder: Holder, module: Names | null, lines: Names[]): HTMLElement {
  const { isComplete, exercises, at } = earned;
  const title: Names = isComplete
    ? ["شهادة إتمام", "Certificate of Completion"]
    : ["سجل إنجاز", "Record of Progress"];
  const subject: Names = module
    ? [
        `وحدة «${module[0]}» من دورة استدعاء الأدوات`,
        `${module[1] ?? "A module"}, from the course on LLM tool calling`,
      ]
    : ["دورة استدعاء الأدوات في النماذج اللغوية", "The course on LLM tool calling"];
  const date = (locale: string) => new Date(at).toLocaleDateString(locale, { dateStyle: "long" });
  const { passed, total } = exercises;
  const facts: Names = [
    `التمارين المجتازة: ${passed} من ${total} — ${date("ar-u-nu-latn-ca-gregory")}`,
    `Exercises passed: ${passed} of ${total} — ${date("en-GB")}`,
  ];
  return h(
    "div",
    {
      class: "is-certificate__sheet",
      "data-role": "certificate",
      "data-complete": String(isComplete),
    },
    h(
      "div",
      { class: "is-certificate__brand" },
      h("span", {}, "استدعاء"),
      h("img", { src: siteUrl("assets/logo.svg"), alt: "" }),
      english("Istidaa"),
    ),
    stacked("is-certificate__title", title),
    h(
      "div",
      { class: "is-certificate__name" },
      h("bdi", {}, holder.name || "……………"),
      holder.latin && english(holder.latin),
    ),
    stacked("is-certificate__subject", subject),
    h(
      "div",
      { class: "is-certificate__skills" },
      pair(
        "is-certificate__heading",
        module ? ["المهارات المجتازة", "Skills passed"] : ["الوحدات", "Modules"],
      ),
      ...lines.map((line) => pair("is-certificate__skill", line)),
    ),
    pair("is-certificate__facts", facts),
    pair("is-certificate__small", OWN_RECORD),
    h(
      "div",
      { class: "is-certificate__id", dir: "ltr" },
      `${holder.id.slice(0, 8)} · ${siteUrl("class/")}`,
    ),
  );
}

function english(text: Child): HTMLElement {
  return h("span", { lang: "en", dir: "ltr" }, text);
}

function stacked(name: string, [arabic, latin]: Names): HTMLElement {
  return h("div", { class: name }, h("span", {}, richText(arabic)), english(latin));
}

function pair(name: string, names: Names): HTMLElement {
  return stacked(`is-certificate__pair ${name}`, names);
}
