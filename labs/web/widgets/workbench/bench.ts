/** The learner's tools and requests, and the edits that change their shape. */

import catalog from "../../../labkit/workbench/catalog.json";
import { isObject } from "../../storage/record";
import type { Work } from "../../storage/work";
import type { Bench, Tool } from "./types";

interface Entry {
  key: string;
  name?: string;
  description?: string;
}

/** labkit.workbench.bench has the same limits. Here they stop an edit before it is made. */
export const LIMITS = { tools: 40, own: 200, request: 300 };

const DESCRIPTIONS: Record<string, string> = catalog.tools;
const PRESETS: Record<string, Entry[]> = catalog.presets;

function shippedTool({ key, name, description }: Entry): Tool {
  return { keys: [key], name: name ?? key, description: description ?? DESCRIPTIONS[key] ?? "" };
}

export function presetBench(preset: string): Bench {
  return { tools: (PRESETS[preset] ?? []).map(shippedTool), own: [], shipped: true };
}

/** Stored data may come from an imported file. */
export function isBench(data: unknown): data is Bench {
  const isText = (value: unknown) => typeof value === "string";
  const all = (list: unknown, holds: (item: Record<string, unknown>) => boolean) =>
    Array.isArray(list) && list.every((item) => isObject(item) && holds(item));
  return (
    isObject(data) &&
    typeof data.shipped === "boolean" &&
    all(data.own, ({ text, key }) => isText(text) && (key === null || isText(key))) &&
    all(
      data.tools,
      ({ keys, name, description }) =>
        Array.isArray(keys) && keys.length > 0 && [...keys, name, description].every(isText),
    )
  );
}

export function describeBench({ data }: Work): string | null {
  if (!isBench(data)) return null;
  return [
    `الأدوات: ${data.tools.length}، وطلباتك: ${data.own.length}`,
    ...data.tools.map(({ name, description }) => `الأداة ${name}: ${description}`),
    ...data.own.map(({ text }) => `طلب: ${text}`),
  ].join("\n");
}

/** Whether `next` still has every tool and request of `bench`. */
export function onlyAdds(bench: Bench, next: Bench): boolean {
  const parts = ({ tools, own }: Bench) => [...tools, ...own].map((part) => JSON.stringify(part));
  const kept = new Set(parts(next));
  return parts(bench).every((part) => kept.has(part));
}

/**
 * What to compare a bench with: the starting tools, on the learner's choice of requests. Where
 * those tools cannot answer them, it is the bench itself, and no comparison is drawn.
 */
export function baseline(bench: Bench, start: Bench): Bench {
  const keysOf = ({ tools }: Bench) => tools.flatMap((tool) => tool.keys);
  const [keys, startKeys] = [keysOf(bench), keysOf(start)];
  const isShared = (key: string) => keys.includes(key) && startKeys.includes(key);
  const fits = keys.some(isShared) && bench.own.every(({ key }) => key === null || isShared(key));
  return fits ? { ...bench, tools: start.tools } : bench;
}

export function unusedKeys(bench: Bench): string[] {
  const used = new Set(bench.tools.flatMap((tool) => tool.keys));
  return Object.keys(DESCRIPTIONS).filter((key) => !used.has(key));
}

/** Adds a tool of the catalog, or with no key an empty one. */
export function withTool(bench: Bench, key: string | null): Bench {
  // A removed tool's requests still name its key, and must not pass to a new one.
  const taken = new Set([
    ...bench.tools.flatMap((tool) => [...tool.keys, tool.name]),
    ...bench.own.map((request) => request.key),
  ]);
  let number = 1;
  while (taken.has(`my_tool_${number}`)) number++;
  return { ...bench, tools: [...bench.tools, shippedTool({ key: key ?? `my_tool_${number}` })] };
}

export function withoutTool(bench: Bench, gone: Tool): Bench {
  return { ...bench, tools: bench.tools.filter((tool) => tool !== gone) };
}

export function withMerged(bench: Bench, gone: Tool, kept: Tool): Bench {
  const merged = {
    keys: [...kept.keys, ...gone.keys],
    name: kept.name,
    description: `${kept.description} ${gone.description}`.trim(),
  };
  const tools = withoutTool(bench, gone).tools.map((tool) => (tool === kept ? merged : tool));
  return { ...bench, tools };
}

/** Adds a request for each line, or says why it cannot. A repeated one takes the new label. */
export function withRequests(bench: Bench, typed: string, key: string | null): Bench | string {
  const lines = new Set(typed.split(/[\r\n]+/).map((line) => line.trim()));
  lines.delete("");
  if (!lines.size) return "اكتب طلبًا واحدًا على الأقل.";
  if ([...lines].some((line) => line.length > LIMITS.request)) {
    return `أحد الأسطر أطول من الحد، وهو ${LIMITS.request} حرف. ضع كل طلب في سطر.`;
  }
  const others = bench.own.filter(({ text }) => !lines.has(text));
  const own = [...[...lines].map((text) => ({ text, key })), ...others];
  return own.length > LIMITS.own ? `الحد ${LIMITS.own} طلب من كتابتك.` : { ...bench, own };
}
