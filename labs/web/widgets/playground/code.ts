import { codeText, h, sentenceText } from "../../ui/dom";

const TOKEN = /("(?:[^"\\]|\\.)*")(\s*:)?|-?\d[\d.eE+-]*|\b(?:true|false|null)\b/g;
// Long enough to wrap, so it is set as a right-to-left paragraph of its own.
const ARABIC_SENTENCE = /^"\p{sc=Arabic}[^\\]{30,}"$/u;

/** Coloured JSON. Each line is a block, so that a long one wraps under its own indent. */
export function jsonText(text: string): DocumentFragment {
  const fragment = document.createDocumentFragment();
  for (const line of text.split(/(?<=\n)/)) {
    const style = `--indent:${line.length - line.replace(/^ +/, "").length + 2}ch`;
    const row = fragment.appendChild(h("span", { class: "is-json-line", style }));
    let end = 0;
    for (const match of line.matchAll(TOKEN)) {
      const [whole, string, colon] = match;
      const kind = colon ? "key" : string ? "string" : "number";
      const token = string ?? whole;
      row.append(codeText(line.slice(end, match.index)));
      row.append(
        ARABIC_SENTENCE.test(token)
          ? h("span", { "data-token": kind, dir: "rtl" }, token)
          : h("span", { "data-token": kind }, codeText(token)),
      );
      end = match.index + token.length;
    }
    row.append(codeText(line.slice(end)));
  }
  return fragment;
}

/** A typed line: a command reads from the left, a request from the right. */
export function lineText(line: string): HTMLElement {
  return isCommand(line)
    ? h("span", { class: "is-line", dir: "ltr" }, codeText(line))
    : h("span", { dir: "auto" }, sentenceText(line));
}

export function isCommand(line: string): boolean {
  return /^[\s\p{Cf}]*\//u.test(line);
}

export function asksModel(line: string): boolean {
  const plain = line.normalize("NFKC").replace(/\p{Cf}/gu, "");
  return !isCommand(line) || /^\s*\/\s*(plan|compact)\b/i.test(plain);
}
