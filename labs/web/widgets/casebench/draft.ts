/** The learner's case file, and the edits that reach beyond one field. */

import example from "../../../labkit/casebench/example.json";
import { isObject } from "../../storage/record";
import type { Work } from "../../storage/work";
import type { Case, Draft } from "./types";

/** labkit.casebench has the same limits. Here they stop an edit before it is made. */
export const LIMITS = { tools: 500, cases: 10_000, characters: 2_000_000 };
const LINES_DESCRIBED = 40;

export function exampleDraft(): Draft {
  return structuredClone(example);
}

/** Stored data may come from an imported file or a link. */
export function isDraft(data: unknown): data is Draft {
  return (
    isObject(data) &&
    Array.isArray(data.cases) &&
    data.cases.every(isObject) &&
    Array.isArray(data.tools) &&
    data.tools.every((tool) => isObject(tool) && typeof tool.name === "string")
  );
}

export function describeDraft({ data }: Work): string | null {
  if (!isDraft(data)) return null;
  const { tools, cases } = data;
  return [
    `الأدوات: ${tools.length}، والحالات: ${cases.length}`,
    ...tools
      .slice(0, LINES_DESCRIBED)
      .map((one) => `الأداة ${one.name}: ${asText(one.description)}`),
    ...cases.slice(0, LINES_DESCRIBED).map((one) => `حالة: ${asText(one.request)}`),
  ].join("\n");
}

export function asText(value: unknown, indent = 0): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value, null, indent);
}

/** The cases follow a tool to its new name. */
export function renameIn(cases: Case[], from: string, to: string): void {
  const named = (name: string) => JSON.stringify(name);
  for (const one of cases) {
    if (one.tool === from) one.tool = to;
    if (Array.isArray(one.calls)) renameIn(one.calls.filter(isObject), from, to);
    if (typeof one.calls !== "string") continue;
    one.calls = one.calls.replace(/("tool"\s*:\s*)("[^"]*")/g, (whole, key, name) =>
      name === named(from) ? key + named(to) : whole,
    );
  }
}
