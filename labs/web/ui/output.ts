import { codeText, h, richText, sentenceText } from "./dom";

const ARABIC_SENTENCE = /^[^\p{L}[{"'<]*(?=\p{L})\p{sc=Arabic}/u;
const DATA = /([[{].*)/;
const CODE_OR_DATA = /(`[^`]+`|[[{]["'{][^`\n]*)/;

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
      .map((part, index) => (index % 2 ? dataText : sentenceText)(part));
    fragment.append(line.slice(0, -sentence.length), h("bdi", { dir: "rtl" }, ...parts));
  }
  fragment.normalize();
  return fragment;
}

/** A model's or a tool's prose, in which bare JSON keeps its order. */
export function proseText(text: string): DocumentFragment {
  const fragment = document.createDocumentFragment();
  text.split(CODE_OR_DATA).forEach((part, index) => {
    const isData = index % 2 === 1 && !part.startsWith("`");
    fragment.append(isData ? dataText(part) : richText(part));
  });
  return fragment;
}

/** Isolates text that opens with a bracket, up to its last closing one. */
function dataText(text: string): DocumentFragment {
  const end = Math.max(text.lastIndexOf("]"), text.lastIndexOf("}")) + 1 || text.length;
  const fragment = document.createDocumentFragment();
  fragment.append(
    h("bdi", { dir: "ltr" }, codeText(text.slice(0, end))),
    sentenceText(text.slice(end)),
  );
  return fragment;
}

/** A left-to-right block that the keyboard can scroll. */
export function codeBlock(content: Node | string): HTMLPreElement {
  const body = typeof content === "string" ? codeText(content) : content;
  return h("pre", { class: "is-code is-code--bounded", dir: "ltr", tabindex: 0 }, body);
}
