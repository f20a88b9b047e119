import { codeText, h } from "./dom";

const ARABIC_SENTENCE = /^([^\p{L}[{"'<]*?)((?=\p{L})\p{sc=Arabic}.*)$/u;
const DATA = /([[{].*[\]}])/;

/** Printed text. A line that opens in Arabic reads from the right; data keeps its order. */
export function outputText(text: string): DocumentFragment {
  const fragment = document.createDocumentFragment();
  for (const line of text.split(/(\n)/)) {
    if (!ARABIC_SENTENCE.test(line)) {
      fragment.append(codeText(line));
      continue;
    }
    const sentence = line.trimStart();
    const parts = sentence
      .split(DATA)
      .map((part, index) => (index % 2 ? h("bdi", { dir: "ltr" }, codeText(part)) : part));
    fragment.append(line.slice(0, -sentence.length), h("bdi", { dir: "rtl" }, ...parts));
  }
  fragment.normalize();
  return fragment;
}

/** A left-to-right block that the keyboard can scroll. */
export function codeBlock(content: Node | string): HTMLPreElement {
  const body = typeof content === "string" ? codeText(content) : content;
  return h("pre", { class: "is-code is-code--bounded", dir: "ltr", tabindex: 0 }, body);
}
