/** Builds elements. Strings always become text nodes, so nothing here can inject markup. */

import { splitByDirection } from "./direction";

export type Child = Node | string | null | undefined | false;
type Attributes = Record<string, string | number | boolean | null | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** Replaces an element's children, leaving out the empty ones. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Plain text in which a path or a signed number keeps its order among Arabic words. */
export function sentenceText(text: string): DocumentFragment {
  const fragment = document.createDocumentFragment();
  splitByDirection(text).forEach((part, index) => {
    fragment.append(index % 2 ? h("bdi", { dir: "ltr" }, part) : part);
  });
  return fragment;
}

/** Arabic prose in which `backticks` mark code, isolated so that it cannot reorder the sentence. */
export function richText(text: string): DocumentFragment {
  const fragment = document.createDocumentFragment();
  text.split(/`([^`]+)`/).forEach((part, index) => {
    fragment.append(index % 2 ? h("code", {}, codeText(part)) : sentenceText(part));
  });
  return fragment;
}

// A run of Arabic ends at a quote or a bracket, so neighbouring values keep their order.
// A number that closes a string belongs to its sentence.
const ARABIC_RUN =
  /(\p{scx=Arabic}(?:[^"'`\n()[\]{}<>=|,]*\p{scx=Arabic})?(?: \d[\d.]*(?=["']))?[.!]?)/u;

/** Code, JSON or printed output: left to right, with each run of Arabic isolated. */
export function codeText(text: string): DocumentFragment {
  const fragment = document.createDocumentFragment();
  text.split(ARABIC_RUN).forEach((part, index) => {
    fragment.append(index % 2 ? h("bdi", { dir: "rtl" }, sentenceText(part)) : part);
  });
  return fragment;
}

export function button(
  label: string,
  onClick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = h("button", { type: "button", class: "is-button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
