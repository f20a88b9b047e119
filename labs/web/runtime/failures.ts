/** Every way a call can fail, in the learner's words. */

import type { Outcome, Reason } from "./protocol";

export class Failure extends Error {
  constructor(
    readonly reason: Reason,
    message: string,
  ) {
    super(message);
  }

  get outcome(): Outcome<never> {
    return { ok: false, reason: this.reason, message: this.message };
  }
}

export const stopped = () => new Failure("stopped", "أوقفتَ التشغيل.");

export function timedOut(seconds: number): Failure {
  const unit = seconds >= 3 && seconds <= 10 ? "ثوانٍ" : "ثانية";
  return new Failure(
    "timeout",
    `تجاوز التشغيل المهلة (${seconds} ${unit}) فأُوقف. ابحث عن حلقة لا تنتهي أو انتظار طويل، ثم أعد التشغيل.`,
  );
}

export const crashed = (detail: string) =>
  new Failure(
    "crashed",
    `توقف بايثون فجأة، وأكثر ما يسبب ذلك نفادُ الذاكرة أو استدعاء ذاتي عميق جدًا. سيبدأ من جديد عند التشغيل التالي. التفاصيل: \`${detail}\``,
  );

export const outOfMemory = () =>
  new Failure(
    "crashed",
    "نفدت الذاكرة، وحدّها هنا غيغابايت واحد. ابحث عن قائمة أو نص يكبر بلا حد، ثم أعد التشغيل.",
  );

export const internalError = (detail: string) =>
  new Failure("crashed", `حدث خطأ داخلي في المختبر. أعد المحاولة. التفاصيل: \`${detail}\``);

const startup = (message: string) => new Failure("startup", message);

export const openedFromDisk = () =>
  startup(
    "فُتحت الصفحة من القرص مباشرة (`file://`)، والمتصفح لا يشغّل بايثون إلا من خادم. نفّذ في مجلد الموقع الأمر `python -m http.server` ثم افتح `http://localhost:8000`.",
  );

export const wrongType = (file: string, sent: string, needed: string) =>
  startup(
    `أرسل الخادم الملف \`${file}\` بنوع MIME خاطئ هو \`${sent}\`، والصحيح \`${needed}\`. اضبط أنواع الملفات في الخادم، أو شغّل الموقع بالأمر \`istidaa serve\`.`,
  );

export const missingFile = (file: string, status: number) =>
  startup(
    `تعذّر تنزيل الملف \`${file}\`، إذ ردّ الخادم بالرمز ${status}. ربما صدرت نسخة أحدث من الدورة: حدّث الصفحة ثم أعد المحاولة.`,
  );

export const downloadFailed = (file: string) =>
  startup(
    navigator.onLine
      ? `تعذّر تنزيل الملف \`${file}\`. تحقق من اتصالك بالشبكة ثم أعد المحاولة.`
      : "تعذّر التنزيل: لا اتصال بالشبكة، وما تحتاجه هذه الشيفرة لم يُحفظ على جهازك بعد. اتصل ثم أعد المحاولة.",
  );

export const downloadStalled = (seconds: number) =>
  startup(
    `توقف التنزيل وانتهت المهلة: لم يصل شيء منذ ${seconds} ثانية. تحقق من اتصالك بالشبكة ثم أعد المحاولة.`,
  );

export const startStalled = () =>
  startup(
    "انتهت المهلة قبل أن يجهز بايثون. أغلق علامات التبويب الأخرى لتوفير الذاكرة، ثم أعد المحاولة.",
  );

export const cannotStart = (detail: string) =>
  startup(
    `تعذّر بدء بايثون في هذا المتصفح. أعد المحاولة، وإن تكرر ذلك فحدّث المتصفح أو جرّب غيره. التفاصيل: \`${detail}\``,
  );
