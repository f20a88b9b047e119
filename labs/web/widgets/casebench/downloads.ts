/** What leaves the page. Python writes each file. */

import { callPython } from "../../runtime/python";
import { download, fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { createStatus } from "../../ui/status";
import { siteUrl } from "../../ui/urls";
import { fetchBase64, fromBase64 } from "../take-home/archive";
import { field, muted, row, stack } from "../workbench/pieces";
import type { Draft, Run } from "./types";

interface Handlers {
  draft(): Draft;
  run(): Run | null;
  hasProblems(): boolean;
}

const ABOUT =
  "مجلد فيه ملف حالاتك، واختبار pytest يفشل إن نزلت الدرجة عن الحد، والمكتبة التي تقيس.";
const UNREACHABLE = "تعذّر تنزيل المكتبة. تأكد من اتصالك ثم أعد المحاولة.";
const FLAWED = "في الملف ما هو معيب، والأمر يرفض الملف حتى تصلحه.";
const MINIMUMS = [50, 60, 70, 75, 80, 85, 90, 95, 100];

export function downloadsPanel({ draft, run, hasProblems }: Handlers, signal: AbortSignal) {
  const status = createStatus();
  const messages = h("div", { class: "is-workbench__stack", role: "status" });
  const options = MINIMUMS.map((one) =>
    h("option", { value: one, selected: one === 80 }, `${one}%`),
  );
  const minimum = h("select", { class: "is-input", "data-role": "minimum" }, ...options);

  async function save(name: string, writer: string, args: object): Promise<void> {
    fill(messages);
    status.start();
    const options = { signal, timeLimit: 90, onEvent: status.onEvent };
    const outcome = await callPython<string>(`labkit.casebench.exporting:${writer}`, args, options);
    status.finish(outcome, () => save(name, writer, args));
    if (!outcome.ok) return;
    const content = writer === "kit" ? fromBase64(outcome.value) : outcome.value;
    download(name, content, "application/octet-stream");
    const isFlawed = "draft" in args && hasProblems();
    fill(messages, note("good", `بدأ تنزيل \`${name}\`.`), isFlawed && note("warn", FLAWED));
  }

  async function kit(): Promise<void> {
    const archive = await fetchBase64(siteUrl("assets/research-agent.zip"), signal, status.onEvent);
    const args = { draft: draft(), archive, minimum: Number(minimum.value) };
    if (archive) await save("agent-tests.zip", "kit", args);
    else status.finish({ ok: false, reason: "startup", message: UNREACHABLE }, kit);
  }

  function report(): void {
    if (run()) void save("report.json", "report", { run: run() });
    else fill(messages, note(null, "لا تقرير بعد. اضغط «قِس» أولًا."));
  }

  const offer = (label: string, action: string, onClick: () => void) =>
    iconButton("download", label, onClick, { "data-action": `download-${action}` });
  return stack(
    muted(ABOUT),
    row(field("أقل درجة مقبولة", minimum), offer("نزّله مع اختبار pytest", "tests", kit)),
    muted("أو ملفًا واحدًا:"),
    row(
      offer("ملف الحالات", "json", () => save("cases.json", "case_file", { draft: draft() })),
      offer("الحالات جدولًا", "csv", () => save("cases.csv", "table", { draft: draft() })),
      offer("آخر تقرير", "report", report),
    ),
    status.element,
    messages,
  );
}
