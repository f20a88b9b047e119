/** Reads a learner's Python file for a lab's editor. */

import { readText } from "../storage/file";
import { LONGEST_CODE } from "./link";

const MOST_BYTES_A_LETTER = 4;
const TOO_LONG = `الملف أطول من الحد، وهو ${LONGEST_CODE} حرف.`;

export async function readPython(file: File): Promise<{ code: string } | { message: string }> {
  const refuse = (cause: string) => ({ message: `${cause} لم تتغيّر شيفرتك.` });
  if (/\.ipynb$/i.test(file.name)) return refuse("هذا دفتر Jupyter. صدّره إلى ملف `.py` ثم افتحه.");
  if (!/\.(pyw?|txt)$/i.test(file.name)) return refuse("اختر ملف بايثون ينتهي اسمه بـ `.py`.");
  if (file.size > LONGEST_CODE * MOST_BYTES_A_LETTER) return refuse(TOO_LONG);
  const code = (await readText(file))?.replace(/\r\n?/g, "\n");
  if (code === undefined) return refuse("تعذّرت قراءة الملف من جهازك. اختره مرة أخرى.");
  if (code.includes("\ufffd") || code.includes("\0")) {
    return refuse("الملف ليس نصًا بترميز `UTF-8`. احفظه بهذا الترميز ثم افتحه.");
  }
  if (!code.trim()) return refuse("الملف فارغ.");
  return code.length > LONGEST_CODE ? refuse(TOO_LONG) : { code };
}
