/** Reads a progress file. Nothing here stores or runs anything. */

import { parse } from "./disk";
import { type Learner, readLearner } from "./learner";
import {
  FILE_FORMAT,
  FORMAT_VERSION,
  isKnownVersion,
  isObject,
  type LabRecord,
  readRecord,
} from "./record";

export const LARGEST_FILE_MB = 20;
const MOST_LABS = 2000;

export interface Progress {
  /** Null in a version 1 file. */
  learner: Learner | null;
  /** By the exporter's clock, in milliseconds. Null when the file does not say. */
  exported: number | null;
  labs: Map<string, LabRecord>;
  /** The ids of records that could not be read. */
  damaged: string[];
}

/** A refusal's `message` is Arabic, with code between backticks. */
export type Reading = ({ ok: true } & Progress) | { ok: false; message: string };

const refuse = (message: string): Reading => ({ ok: false, message });

export async function readProgressFile(file: Blob): Promise<Reading> {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    return refuse(`حجم الملف يتجاوز ${LARGEST_FILE_MB} ميغابايت، وملف التقدّم أصغر من ذلك بكثير.`);
  }
  const text = await readText(file);
  if (text === null) return refuse("تعذّرت قراءة الملف من جهازك. اختره مرة أخرى.");
  return readProgress(text);
}

/** FileReader honours a byte-order mark, which `Blob.text` does only for UTF-8. */
export function readText(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}

export function readProgress(text: string): Reading {
  const foreign = "هذا ليس ملف تقدّم من دورة «استدعاء». تصدّر ملفَّ التقدّم صفحةُ «تقدّمك».";
  if (!text.trim()) return refuse("الملف فارغ.");
  if (!text.includes(FILE_FORMAT)) return refuse(foreign);
  if (text.includes("\ufffd")) {
    return refuse("حُفظ الملف بترميز غير `UTF-8` فتلفت حروفه. استعمل الملف كما صُدِّر.");
  }
  const content = parse(text.trim());
  if (content === null) {
    return refuse(
      "الملف تالف أو ناقص، فهو ليس `JSON` سليمًا. صدّره من جديد من المتصفح الذي جاء منه.",
    );
  }
  if (!isObject(content) || content.format !== FILE_FORMAT) return refuse(foreign);
  const { version, labs, learner, exported } = content;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    return refuse(
      `صدر الملف عن نسخة أحدث من الدورة (الصيغة ${version}). حدّث هذه النسخة ثم استورده.`,
    );
  }
  if (!isKnownVersion(version)) return refuse("الملف تالف: الحقل `version` مفقود أو غير صالح.");
  if (!isObject(labs)) return refuse("الملف تالف: الحقل `labs` مفقود أو غير صالح.");
  if (Object.keys(labs).length > MOST_LABS) {
    return refuse(`في الملف أكثر من ${MOST_LABS} سجل، وهذا فوق الحد.`);
  }
  return {
    ok: true,
    learner: readLearner(learner),
    exported: (typeof exported === "string" && Date.parse(exported)) || null,
    ...readLabs(labs),
  };
}

function readLabs(values: Record<string, unknown>): Pick<Progress, "labs" | "damaged"> {
  const labs = new Map<string, LabRecord>();
  const damaged: string[] = [];
  for (const [id, value] of Object.entries(values)) {
    const record = readRecord(value);
    if (record) labs.set(id, record);
    else damaged.push(id);
  }
  return { labs, damaged };
}
