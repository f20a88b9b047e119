/** The button that opens a Python file in the editor. */

import { h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { NOT_DOWNLOADED } from "../../ui/work";

export function openButton(use: (code: string) => void, refuse: (message: string) => void) {
  const picker = h("input", { type: "file", accept: ".py,.txt", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const reader = await import("../../sharing/python-file").catch(() => null);
    const read = (await reader?.readPython(file)) ?? { message: NOT_DOWNLOADED };
    // Otherwise choosing the same file again would do nothing.
    picker.value = "";
    if ("code" in read) use(read.code);
    else refuse(read.message);
  });
  const open = iconButton("upload", "افتح", () => picker.click(), {
    class: "is-button is-button--quiet",
    "data-action": "open",
    title: "افتح ملف بايثون من جهازك",
  });
  return [open, picker];
}
