/** Small parts that the checker's panels share. */

import { h, richText } from "../../ui/dom";
import { type IconName, icon } from "../../ui/icons";
import type { ToolReport } from "./types";

export type Tone = "good" | "warn" | "bad" | "tool";

const ICONS: Record<Tone, IconName> = { good: "check", warn: "alert", bad: "cross", tool: "hint" };

export const STANDINGS: Record<NonNullable<ToolReport["standing"]> | "fine", [Tone, string]> = {
  error: ["bad", "فيها أخطاء"],
  refused: ["bad", "يرفضها مزوّد"],
  warning: ["warn", "عليها تنبيه"],
  fine: ["good", "سليمة"],
};

export function badge(tone: Tone, text: string): HTMLElement {
  return h("span", { class: "is-checker__badge", "data-tone": tone }, icon(ICONS[tone]), text);
}

export function lines(texts: string[]): HTMLElement | null {
  const items = texts.map((text) => h("li", {}, richText(text)));
  return items.length ? h("ul", { class: "is-checker__lines" }, ...items) : null;
}

export function checkbox(label: string, name: string, onChange: () => void) {
  const input = h("input", { type: "checkbox", "data-option": name });
  input.addEventListener("change", onChange);
  return { input, element: h("label", { class: "is-checker__option" }, input, richText(label)) };
}
