/** Where the text comes from: typing, pasting, a file or an example. */

import { createEditor, type Editor } from "../../editor";
import { button, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { EXAMPLES } from "./examples";

/** labkit.checker has the same limit. Here it keeps a huge paste out of the editor. */
const MAX_CHARACTERS = 2_000_000;
const MAX_FILE_BYTES = 4 * MAX_CHARACTERS;
const TOO_LONG = "النص أطول من الحد، وهو مليونا حرف. قسّم الأدوات على أكثر من ملف.";

interface Handlers {
  edited(): void;
  replaced(): void;
  refused(message: string): void;
  run(): void;
}

export function createSource(text: string, handlers: Handlers, signal: AbortSignal) {
  const frame = h("div", { class: "is-checker__editor" });
  let language = languageOf(text);
  let editor = build(text);
  let before: string | null = null;

  function build(text: string): Editor {
    const label = "تعريف الأداة أو دالة بايثون";
    return createEditor(frame, { language, text, label, onChange, onRun: handlers.run });
  }

  function onChange(text: string): void {
    // An editor cannot be replaced during its own update.
    if (text.trim() && languageOf(text) !== language) queueMicrotask(() => switchLanguage(true));
    handlers.edited();
  }

  function switchLanguage(focus: boolean): void {
    const text = editor.getText();
    language = languageOf(text);
    editor.destroy();
    editor = build(text);
    if (focus) editor.focus();
  }

  function replace(text: string): void {
    if (text.length > MAX_CHARACTERS) {
      handlers.refused(TOO_LONG);
      return;
    }
    const old = editor.getText();
    const isOwn = old.trim() && !Object.values(EXAMPLES).some((one) => one.text === old);
    if (isOwn && old !== text) before = old;
    if (before === text) before = null;
    back.hidden = before === null;
    show(text, true);
    handlers.replaced();
  }

  function show(text: string, undoable: boolean): void {
    editor.setText(text, { undoable });
    if (text && languageOf(text) !== language) switchLanguage(false);
  }

  async function open(files: File[]): Promise<void> {
    if (files.reduce((sum, file) => sum + file.size, 0) > MAX_FILE_BYTES) {
      handlers.refused(TOO_LONG);
      return;
    }
    try {
      const texts = await Promise.all(files.map((file) => file.text()));
      const allJson = texts.length > 1 && texts.every((one) => languageOf(one) === "json");
      if (texts.length) replace(allJson ? `[\n${texts.join(",\n")}\n]` : texts.join("\n"));
    } catch {
      handlers.refused("تعذّرت قراءة الملف. تأكد أنه ملف نصي لا مجلد.");
    }
  }

  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", async () => {
    await open([...(picker.files ?? [])]);
    picker.value = "";
  });
  const intercept = (event: ClipboardEvent | DragEvent) => {
    const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
    const files = [...(data?.files ?? [])];
    if (!files.length && (data?.getData("text/plain").length ?? 0) <= MAX_CHARACTERS) return;
    event.preventDefault();
    event.stopPropagation();
    if (files.length) void open(files);
    else handlers.refused(TOO_LONG);
  };
  frame.addEventListener("paste", intercept, true);
  frame.addEventListener("drop", intercept, true);
  signal.addEventListener("abort", () => editor.destroy());

  const quiet = { class: "is-button is-button--quiet" };
  const back = button("أعد نصي السابق", () => replace(before ?? ""), {
    ...quiet,
    "data-action": "restore",
    hidden: true,
  });
  const clear = () => {
    replace("");
    editor.focus();
  };
  const examples = Object.entries(EXAMPLES).map(([name, { label, text }]) =>
    button(label, () => replace(text), { "data-example": name }),
  );
  return {
    examples: h("div", { class: "is-checker__examples" }, h("span", {}, "أمثلة:"), ...examples),
    frame,
    actions: [
      iconButton("upload", "افتح ملفًا", () => picker.click(), { "data-action": "open" }),
      button("امسح", clear, { ...quiet, "data-action": "reset" }),
      back,
      picker,
    ],
    show,
    getText: () => editor.getText(),
    markLine: (line: number | null) => editor.markLine(line),
  };
}

function languageOf(text: string): "json" | "python" {
  const isCode = /^[ \t]*(def|async|class|import|from|@\w+|\w+ =)/m.test(text.slice(0, 20_000));
  return isCode && !/^\s*[{[]/.test(text) ? "python" : "json";
}
