/** The class as a spreadsheet: a row a pupil, a column an exercise. */

import { label, type Pupil, type Standing, standing } from "./pupils";
import type { Scope } from "./scope";

/** A claim is a word, so that no sum counts it. */
const MARKS: Record<Standing, string> = {
  verified: "1",
  refuted: "0",
  failed: "0",
  claimed: "نجاح لم يُفحص",
  trying: "لم يُفحص",
  untried: "",
};
/** Excel reads a file as UTF-8 only after this. */
const BYTE_ORDER_MARK = "\ufeff";
const FORMULA = /^[=+\-@＝＋－＠]/;
const NUMBER_OR_DATE = /^[\p{N}\P{L}e]+$|^(true|false)$/iu;

export function classCsv(pupils: Pupil[], { exercises, quizzes }: Scope): string {
  const ids = exercises.map(({ id }) => id);
  const head = [
    "الاسم",
    ...ids,
    "تمارين مؤكَّدة",
    "أسئلة بحسب الملف",
    "وقت التصدير",
    "الملف",
    "المعرّف",
  ];
  const rows = pupils.map((pupil) => {
    const standings = exercises.map((lab) => standing(pupil, lab));
    return [
      text(label(pupil)),
      ...standings.map((one) => MARKS[one]),
      standings.filter((one) => one === "verified").length,
      quizzes.filter(({ id }) => pupil.labs.get(id)?.passed).length,
      // Swedish writes local time as Excel reads it everywhere.
      pupil.exported ? new Date(pupil.exported).toLocaleString("sv") : "",
      text(pupil.file),
      text(pupil.id?.slice(0, 8) ?? ""),
    ];
  });
  return BYTE_ORDER_MARK + [head, ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}

/**
 * An apostrophe keeps a spreadsheet from running the text or making a number of it. Where Excel
 * splits at semicolons it ignores these quotes, so what follows one is guarded too.
 */
function text(value: string): string {
  const guard = (part: string) => (FORMULA.test(part.replace(/^[\s"]+/, "")) ? `'${part}` : part);
  const guarded = value.split(";").map(guard).join(";");
  const plain = guarded === value && NUMBER_OR_DATE.test(value) ? `'${value}` : guarded;
  return `"${plain.replaceAll('"', '""')}"`;
}
