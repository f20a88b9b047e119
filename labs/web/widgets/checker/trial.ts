/** A form made from the schema, whose arguments jsonschema and Pydantic judge side by side. */

import { type SchemaForm, schemaForm } from "../../form";
import { readJson, writeJson } from "../../form/numbers";
import { newestCall } from "../../runtime/newest";
import { fill, h } from "../../ui/dom";
import { note } from "../../ui/note";
import { codeBlock } from "../../ui/output";
import { createStatus } from "../../ui/status";
import { badge, checkbox, lines, type Tone } from "./pieces";
import type { Judgement, Panel, Subject } from "./types";

const SECONDS = 5;
const TOO_SLOW = `لم ينته التحقق في ${SECONDS} ثوانٍ فأُوقف. السبب في الغالب نمط \`pattern\` يتضاعف زمنه مع طول النص.`;
const JUDGES = {
  jsonschema: "jsonschema",
  pydantic: "Pydantic",
  "pydantic-strict": "Pydantic strict",
};
const HINT = 'عدّل هذا النص لتجرّب ما لا تسمح به الحقول، مثل `"3"` مكان `3`، أو خاصية زائدة.';

export function trialPanel(signal: AbortSignal): Panel {
  const judge = newestCall<Judgement>("labkit.checker.judging:judge");
  const status = createStatus();
  const fields = h("div");
  const raw = h("textarea", {
    class: "is-input is-checker__arguments",
    dir: "ltr",
    rows: 5,
    spellcheck: "false",
    autocapitalize: "off",
    "data-role": "arguments",
  });
  const strict = checkbox("ارفض الخصائص غير المعرّفة", "closed", refresh);
  const verdicts = h("div", { class: "is-checker__stack", "data-role": "verdicts" });
  const said = h("div", { class: "is-checker__row is-checker__rulings", role: "status" });
  const typed = new Map<string, string>();
  let subject: Subject;
  let form: SchemaForm;

  function showInForm(): void {
    try {
      form.setValue(readJson(raw.value));
    } catch {
      // Python names the fault; the form keeps the last value that could be read.
    }
  }

  async function refresh(): Promise<void> {
    const { text, index, tool } = subject;
    typed.set(tool.name, raw.value);
    verdicts.setAttribute("aria-busy", "true");
    const outcome = await judge(
      { text, index, arguments: raw.value, strict: strict.input.checked },
      {
        signal,
        imports: ["pydantic"],
        timeLimit: SECONDS,
        onEvent: (event) => event.type === "loading" && status.onEvent(event),
      },
    );
    if (!outcome) return;
    verdicts.removeAttribute("aria-busy");
    const timedOut = !outcome.ok && outcome.reason === "timeout";
    status.finish(timedOut ? { ...outcome, message: TOO_SLOW } : outcome, refresh);
    fill(verdicts, ...(outcome.ok ? view(outcome.value) : []));
    const marks = (outcome.ok ? outcome.value.verdicts : []).map(({ judge, valid }) => {
      const [tone, word] = ruling(valid);
      return badge(tone, `${JUDGES[judge]} ${word}`);
    });
    // Unchanged verdicts are not read out again at each key.
    if (said.textContent !== marks.map((mark) => mark.textContent).join("")) fill(said, ...marks);
  }

  raw.addEventListener("input", () => {
    showInForm();
    void refresh();
  });

  const sent = h(
    "div",
    { class: "is-checker__stack" },
    h("label", {}, h("div", { class: "is-checker__heading" }, "الوسائط كما يرسلها النموذج"), raw),
    h("div", { class: "is-checker__muted" }, lines([HINT])),
    strict.element,
  );
  const inputs = h("div", { class: "is-checker__columns" }, fields, sent);
  return {
    element: h("div", { class: "is-checker__stack" }, said, inputs, status.element, verdicts),
    show(next) {
      subject = next;
      form = schemaForm(next.tool.schema, (value) => {
        raw.value = writeJson(value, 2);
        void refresh();
      });
      fill(fields, next.tool.schema && form.element);
      raw.value = typed.get(next.tool.name) ?? "{}";
      showInForm();
      void refresh();
    },
  };
}

function ruling(valid: boolean | null): [Tone, string] {
  if (valid === null) return ["warn", "بلا حكم"];
  return valid ? ["good", "يقبل"] : ["bad", "يرفض"];
}

function view({ error, verdicts, notes }: Judgement): HTMLElement[] {
  if (error) return [note("bad", error)];
  const cards = verdicts.map(({ judge, valid, lines: reasons, value }) => {
    const mark = badge(...ruling(valid));
    return h(
      "div",
      {
        class: "is-checker__verdict",
        "data-judge": judge,
        "data-valid": String(valid),
        "data-tone": mark.dataset.tone,
      },
      h("div", { class: "is-checker__heading" }, h("bdi", {}, JUDGES[judge]), mark),
      lines(reasons),
      value && codeBlock(value),
    );
  });
  const grid = h("div", { class: "is-checker__verdicts" }, ...cards);
  return [grid, ...notes.map((text) => note("warn", text))];
}
