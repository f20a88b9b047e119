/** Small parts that the checker's panels share. */

import { type CallOptions, callPython, type Outcome } from "../../runtime/python";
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

/** Calls Python for the newest request only. Stopping a stale call would cost a new worker. */
export function newestCall<T>(target: string) {
  let running: Promise<unknown> = Promise.resolve();
  let newest = 0;
  return async (args: object, options: CallOptions): Promise<Outcome<T> | null> => {
    const mine = ++newest;
    const call = running.then(() =>
      mine === newest ? callPython<T>(target, args, options) : null,
    );
    running = call;
    const outcome = await call;
    return mine === newest ? outcome : null;
  };
}
