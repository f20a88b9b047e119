import { type Child, h, richText } from "./dom";

export type Tone = "good" | "warn" | "bad" | null;

/** A message in Arabic, with the buttons that act on it. */
export function note(tone: Tone, text: string, ...actions: Child[]): HTMLElement {
  return h(
    "div",
    { class: "is-note is-message", "data-tone": tone },
    h("span", {}, richText(text)),
    ...actions,
  );
}

/** A moment as learners read it, in the digits that the course uses. */
export function formatTime(milliseconds: number): string {
  const style = { dateStyle: "long", timeStyle: "medium" } as const;
  return new Date(milliseconds).toLocaleString("ar-u-nu-latn", style);
}
