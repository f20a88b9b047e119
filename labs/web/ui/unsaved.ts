import { exportProgress } from "../storage/export";
import { button } from "./dom";
import { note } from "./note";

const CAUSES = {
  full: "لم يُحفظ عملك لأن مساحة التخزين في المتصفح ممتلئة.",
  blocked: "لم يُحفظ عملك لأن المتصفح يمنع هذا الموقع من التخزين.",
};

export function unsavedNote(state: keyof typeof CAUSES): HTMLElement {
  const text = `${CAUSES[state]} يمكنك المتابعة، لكن صدّره إلى ملف قبل أن تغلق الصفحة أو تحدّثها.`;
  const element = note("warn", text, button("صدّر عملي", exportProgress));
  element.dataset.role = "unsaved";
  element.setAttribute("role", "alert");
  return element;
}
