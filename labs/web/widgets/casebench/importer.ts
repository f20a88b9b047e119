/** Where tools and cases come from: a paste, files, or another widget. Python reads them. */

import { callPython } from "../../runtime/python";
import { button, fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { createStatus } from "../../ui/status";
import { field, muted, row, stack } from "../workbench/pieces";
import { LIMITS } from "./draft";
import type { Answer, Draft } from "./types";

interface Source {
  name?: string;
  text: string;
}

interface Taken {
  draft: Draft;
  message: string;
  notes: string[];
  problems: string[];
}

interface Handlers {
  draft(): Draft;
  setState(state: string): void;
  /** `isClean` when there is nothing more to read about it. */
  taken(next: Draft, message: string, isClean: boolean): void;
}

const ABOUT =
  "الأدوات بأي صيغة يقرؤها الفاحص، والحالات JSON أو CSV أو خلايا منسوخة من جدول. " +
  "وملف الحالات الكامل يُفتح مكان ما هنا.";
const TOO_LONG = "النص أطول من الحد، وهو مليونا حرف. قسّمه، أو قِسه بالأمر على جهازك.";
const MAX_FILE_BYTES = 4 * LIMITS.characters;

export function importPanel(handlers: Handlers, signal: AbortSignal) {
  const pasted = h("textarea", {
    class: "is-input is-casebench__code",
    dir: "ltr",
    rows: 5,
    spellcheck: "false",
    autocapitalize: "off",
    "data-role": "import-text",
  });
  const picker = h("input", { type: "file", multiple: true, hidden: true, "data-role": "import" });
  const replace = h("input", { type: "checkbox", "data-role": "replace" });
  const messages = h("div", {
    class: "is-workbench__stack",
    role: "status",
    "data-role": "imported",
  });
  const status = createStatus();
  let isBusy = false;

  function refuse(message: string): void {
    fill(messages, note("bad", message));
    handlers.setState("error");
  }

  async function take(sources: Source[]): Promise<void> {
    if (isBusy) return;
    if (sources.some(({ text }) => text.length > LIMITS.characters)) return refuse(TOO_LONG);
    isBusy = true;
    handlers.setState("loading");
    fill(messages);
    status.start("تجري القراءة…");
    const before = JSON.stringify(handlers.draft());
    const isPython = sources.some(({ text }) => /^\s*((async )?def|class) /m.test(text));
    const outcome = await callPython<Answer<Taken>>(
      "labkit.casebench.importing:take",
      { draft: handlers.draft(), sources, replace: replace.checked },
      { signal, timeLimit: 90, imports: isPython ? ["pydantic"] : [], onEvent: status.onEvent },
    );
    isBusy = false;
    if (signal.aborted) return;
    // What was typed meanwhile is not in the answer.
    if (outcome.ok && before !== JSON.stringify(handlers.draft())) return take(sources);
    status.finish(outcome, () => take(sources));
    if (!outcome.ok) return handlers.setState("error");
    if (outcome.value.error !== null) return refuse(outcome.value.error);
    const { draft, message, notes, problems } = outcome.value;
    if (!problems.length && pasted.value === sources[0]?.text) pasted.value = "";
    fill(
      messages,
      ...problems.map((one) => note("warn", one)),
      ...notes.map((one) => note(null, one)),
    );
    handlers.taken(draft, message, !messages.firstChild);
    handlers.setState("done");
  }

  function takePasted(): void {
    if (pasted.value.trim()) void take([{ text: pasted.value }]);
    else refuse("ألصق أدوات أو حالات أولًا، أو افتح ملفًا.");
  }

  async function open(files: File[]): Promise<void> {
    if (files.some((file) => file.size > MAX_FILE_BYTES)) return refuse(TOO_LONG);
    handlers.setState("loading");
    const sources: Source[] = [];
    for (const file of files) {
      const text = await readText(file);
      if (text === null) return refuse(notText(file));
      if (!text.trim()) return refuse(`الملف \`${file.name}\` فارغ.`);
      sources.push({ name: file.name, text });
    }
    await take(sources);
  }

  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    if (files.length) void open(files);
  });
  pasted.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    void open(files);
  });

  return {
    element: stack(
      muted(ABOUT),
      field("ألصق أدوات أو حالات", pasted),
      h("label", {}, replace, " ضعها مكان ما هنا من نوعها، ولا تُضفها إليه"),
      row(
        button("استورد", takePasted, { "data-action": "import" }),
        iconButton("upload", "افتح ملفات", () => picker.click(), { "data-action": "open" }),
        picker,
      ),
      status.element,
      messages,
    ),
    receive(text: string): void {
      pasted.value = text;
      takePasted();
    },
  };
}

/** Null if it is not UTF-8, or cannot be read. */
export function readText(file: File): Promise<string | null> {
  return file
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => null);
}

function notText({ name }: File): string {
  return `الملف \`${name}\` ليس نصًا بترميز UTF-8. في Excel اختر «حفظ باسم» ثم «CSV UTF-8»، أو انسخ الخلايا وألصقها هنا.`;
}
