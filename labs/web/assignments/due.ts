/** An assignment's date in words. */

import { endOf } from "./assignment";

export function dueText(due?: string): string {
  if (!due) return "بلا موعد";
  const day = new Date(endOf(due)).toLocaleDateString("ar-u-nu-latn-ca-gregory", {
    dateStyle: "full",
  });
  return `آخر موعد: ${day}`;
}
