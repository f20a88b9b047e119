import type { Version } from "../storage";
import { button, h } from "./dom";
import { formatTime } from "./note";
import { codeBlock } from "./output";

const PREVIEW_LENGTH = 4000;

/** Earlier versions of a learner's work, each with a button that brings it back. */
export function versionList(
  versions: Version[],
  restore: (version: Version) => void,
): HTMLElement[] {
  return versions.map((version) => {
    const text = version.code ?? JSON.stringify(version.data, null, 2) ?? "";
    return h(
      "div",
      { class: "is-version" },
      h("span", {}, formatTime(version.updated)),
      button("استعد هذه النسخة", () => restore(version), { "data-action": "restore" }),
      codeBlock(text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text),
    );
  });
}
