/** Styles that arrive with the script that needs them, and so cost a lesson nothing. */

import panels from "./panels.lazy.css";

const sheets = new Map<string, CSSStyleSheet>();

/** Adopts the common panels' styles, and the given ones until the signal fires. */
export function useStyles(own?: string, signal?: AbortSignal): void {
  for (const text of own ? [panels, own] : [panels]) {
    const sheet = sheets.get(text) ?? new CSSStyleSheet();
    if (!sheets.has(text)) document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    sheets.set(text, sheet);
    sheet.replaceSync(text);
  }
  if (own) signal?.addEventListener("abort", () => sheets.get(own)?.replaceSync(""));
}
