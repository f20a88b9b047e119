/** Finds what comes along with Python that was copied from a notebook, a terminal or a chat. */

import type { Stray } from "./strays";

const DROPPED: [line: RegExp, explanation: string][] = [
  [
    /^\s*(?:[!%$] ?)?(?:(?:python3? -m |uv )?(?:pip3?|conda) install|uv add)\b/,
    "أمر تثبيت وليس من بايثون. مكتبات الدورة جاهزة هنا، فيُحذف",
  ],
  [/^(?:\s*!\w|\s*\$ |%%?[a-z])/, "أمر للطرفية أو لدفتر Jupyter وليس من بايثون، فيُحذف"],
  [/^\s*```[\w ]*$/, "سياج Markdown يحيط بالشيفرة في المحادثات، فيُحذف"],
];
const PROMPT = /^\s*(?:>>>|In \[\d*\]:) ?/;
const CONTINUATION = /^\s*\.\.\.:?(?: |$)/;
const PROMPTED = "علامات المفسّر التفاعلي مثل `>>>` ليست من الشيفرة، فتُحذف";
const ANSWERED = "ناتج طبعه المفسّر التفاعلي، فيصير تعليقًا";

function promptIn(line: string, inSession: boolean): RegExpExecArray | null {
  return PROMPT.exec(line) ?? (inSession ? CONTINUATION.exec(line) : null);
}

/** `isInString` tells a session that was pasted from one that a docstring quotes. */
export function findPasted(text: string, isInString: (at: number) => boolean): Stray[] {
  const found: Stray[] = [];
  let inSession = false;
  for (const { 0: line, index: from } of text.matchAll(/^.*$/gm)) {
    const add = (length: number, insert: string, explanation: string) =>
      found.push({ from, to: from + length, insert, explanation, invisible: false });
    const prompt = promptIn(line, inSession);
    if (isInString(from) && !(inSession && prompt)) continue;
    const dropped = DROPPED.find(([pattern]) => pattern.test(line.slice(prompt?.[0].length)));
    if (dropped) add(Math.min(line.length + 1, text.length - from), "", dropped[1]);
    else if (prompt) add(prompt[0].length, "", PROMPTED);
    else if (inSession && line.trim()) add(line.length, `# ${line}`, ANSWERED);
    inSession = prompt !== null || (inSession && !dropped && line.trim() !== "");
  }
  return found;
}
