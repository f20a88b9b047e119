/** The progress file: all of a learner's work, to carry to another browser. */

import { download } from "../ui/dom";
import { parse, type SaveState } from "./disk";
import { allLabs, peekLab, putLab, unreadableRecords } from "./index";
import {
  FORMAT_VERSION,
  isObject,
  type LabRecord,
  MOST_VERSIONS,
  merge,
  readRecord,
  sameWork,
} from "./record";

const FORMAT = "istidaa-progress";
const LARGEST_FILE_MB = 20;
const MOST_LABS = 2000;

export interface ImportSummary {
  /** Labs that had no work here. */
  added: number;
  /** Labs in which the file's work is newer. */
  updated: number;
  /** Labs in which the work here is newer. */
  kept: number;
  same: number;
  damaged: string[];
  /** Earlier versions past a lab's limit, which stay in the file alone. */
  versionsLeft: number;
  state: SaveState;
}

export type ImportOutcome = ({ ok: true } & ImportSummary) | { ok: false; message: string };

export function exportProgress(): void {
  const exported = new Date().toISOString();
  download(`${FORMAT}-${exported.slice(0, 10)}.json`, exportText(exported), "application/json");
}

export function exportText(exported: string): string {
  const unreadable = unreadableRecords();
  const content = {
    format: FORMAT,
    version: FORMAT_VERSION,
    exported,
    labs: Object.fromEntries(allLabs()),
    unreadable: unreadable.length > 0 ? Object.fromEntries(unreadable) : undefined,
  };
  // Escaped, so that a bare replacement character always means a spoiled encoding.
  const text = JSON.stringify(content, null, 2).replaceAll("\ufffd", "\\ufffd");
  return `${text}\n`;
}

/** Merges a progress file into the work kept here. It stores code and never runs it. */
export async function importProgress(file: File): Promise<ImportOutcome> {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    return refuse(`حجم الملف يتجاوز ${LARGEST_FILE_MB} ميغابايت، وملف التقدّم أصغر من ذلك بكثير.`);
  }
  const text = await readText(file);
  if (text === null) return refuse("تعذّرت قراءة الملف من جهازك. اختره مرة أخرى.");
  return importText(text);
}

export function importText(text: string): ImportOutcome {
  const labs = labsIn(text);
  return typeof labs === "string" ? refuse(labs) : { ok: true, ...mergeAll(labs) };
}

function refuse(cause: string): ImportOutcome {
  return { ok: false, message: `${cause} لم يتغيّر شيء من عملك.` };
}

/** FileReader honours a byte-order mark, which `File.text` does only for UTF-8. */
function readText(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}

/** The file's labs, or why it is refused. */
function labsIn(text: string): [string, unknown][] | string {
  const foreign = "هذا ليس ملف تقدّم من دورة «استدعاء». اختر الملف الذي صدّرته من هذه الصفحة.";
  if (!text.trim()) return "الملف فارغ.";
  if (!text.includes(FORMAT)) return foreign;
  if (text.includes("\ufffd")) {
    return "حُفظ الملف بترميز غير `UTF-8` فتلفت حروفه. استعمل الملف كما صدّرته.";
  }
  const content = parse(text);
  if (content === null) {
    return "الملف تالف أو ناقص، فهو ليس `JSON` سليمًا. صدّره من جديد من المتصفح الذي جاء منه.";
  }
  if (!isObject(content) || content.format !== FORMAT) return foreign;
  const { version, labs } = content;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    return `صدر الملف عن نسخة أحدث من الدورة (الصيغة ${version}). حدّث هذه النسخة ثم استورده.`;
  }
  if (version !== FORMAT_VERSION) return "الملف تالف: الحقل `version` مفقود أو غير صالح.";
  if (!isObject(labs)) return "الملف تالف: الحقل `labs` مفقود أو غير صالح.";
  const entries = Object.entries(labs);
  if (entries.length > MOST_LABS) return `في الملف أكثر من ${MOST_LABS} سجل، وهذا فوق الحد.`;
  return entries;
}

function mergeAll(labs: [string, unknown][]): ImportSummary {
  const counts = { added: 0, updated: 0, kept: 0, same: 0, versionsLeft: 0 };
  const damaged: string[] = [];
  let state: SaveState = "saved";
  for (const [id, value] of labs) {
    const incoming = readRecord(value);
    if (!incoming) {
      damaged.push(id);
      continue;
    }
    const here = peekLab(id);
    const merged = here ? merge(here, incoming) : incoming;
    counts[compare(here, incoming, merged)] += 1;
    counts.versionsLeft += merged.earlier?.splice(MOST_VERSIONS).length ?? 0;
    const written = putLab(id, merged);
    if (written !== "saved") state = written;
  }
  return { ...counts, damaged, state };
}

function compare(here: LabRecord | null, incoming: LabRecord, merged: LabRecord) {
  if (!here) return "added";
  if (!sameWork(here, merged)) return "updated";
  if (!sameWork(here, incoming)) return "kept";
  return incoming.passed && !here.passed ? "updated" : "same";
}
