/** How an action ended. */

import { type Child, h } from "../../ui/dom";
import { errorView } from "../../ui/error";
import { note } from "../../ui/note";
import { codeBlock, outputText } from "../../ui/output";
import { type Failure, failureView, wasInterrupted } from "../../ui/status";
import type { ServerFile, Turn } from "./types";

const MAX_PRINTED = 5000;
const RUN_AT_HOME = `pip install "mcp==2.4.1"
python server.py              # stdio
python server.py --http 8765  # http://127.0.0.1:8765/mcp`;

export function turnView(turn: Turn): Child[] {
  const { outcome, error, output, catalog, pitfalls, left_out } = turn;
  const printed = output.length > MAX_PRINTED ? `${output.slice(0, MAX_PRINTED)}…` : output;
  return [
    catalog && !outcome && note("good", "تم الاتصال. اختر سهمًا لتقرأ رسالته، أو أرسل طلبًا."),
    outcome && note(outcome.tone, outcome.message),
    outcome?.text && codeBlock(outputText(outcome.text)),
    error && errorView(error),
    printed && h("div", { class: "is-inspector__heading" }, "ما طبعه الخادم"),
    printed && codeBlock(outputText(printed)),
    ...pitfalls.map((text) => note("warn", text)),
    left_out > 0 && note("warn", `كثرت الإشعارات، فبقي ${left_out} منها خارج الرسم.`),
  ];
}

/** `waiting` is the request that had no reply when Python was stopped. */
export function failedView(failure: Failure, waiting: string | null, retry: () => void): Child[] {
  if (!wasInterrupted(failure) || !waiting) return [failureView(failure, retry)];
  const ended = failure.reason === "stopped" ? "أوقفتَ الخادم" : "انتهت المهلة فأُوقف الخادم";
  const advice = "إن كان عالقًا فابحث في الدالة عن حلقة لا تنتهي أو انتظار طويل.";
  const next = "شيفرتك باقية، ويبدأ الخادم من جديد مع الطلب التالي.";
  return [note("warn", `${ended} قبل أن يردّ على \`${waiting}\`. ${advice} ${next}`)];
}

export function fileView({ error, notes }: ServerFile): Child[] {
  if (error) return [note("bad", error)];
  return [
    note("good", "نُزّل الملف `server.py`. ثبّت الحزمة، ثم شغّله بأحد الأمرين:"),
    codeBlock(RUN_AT_HOME),
    ...notes.map((text) => note("warn", text)),
  ];
}
