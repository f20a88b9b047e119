/** Takes the tools and requests to the case file, where tools have arguments. */

import { casesLink } from "../casebench/handoff";
import type { Measurement, Tool } from "./types";

function caseFile(tools: Tool[], { rows, names }: Measurement): string {
  return JSON.stringify({
    tools: tools.map(({ name, description }) => ({
      name: name.trim(),
      description,
      parameters: { type: "object", properties: {} },
    })),
    cases: rows.map(({ text, expected, variety }) => ({
      request: text,
      tool: expected === null ? null : names[expected],
      kind: variety,
    })),
  });
}

/** Offered only while the measurement is of the tools as they are. */
export function carryLink(tools: () => Tool[], refused: (message: string) => void) {
  let measured: Measurement | null = null;
  const element = casesLink(
    "انسخها إلى ملف الحالات",
    () => measured && caseFile(tools(), measured),
    refused,
  );
  element.hidden = true;
  return {
    element,
    show(next: Measurement | null): void {
      measured = next;
      element.hidden = !next;
    },
  };
}
