/** The data that Python and the page share, so that the page can draw before Python is up. */

import catalog from "../../../labkit/playground/catalog.json";
import type { Frame, Offer, State } from "./types";

export const { tools, requests, tour } = catalog;

export function exampleOf(key: string, place: number): object {
  return tools.find((tool) => tool.key === key)?.examples.at(place)?.arguments ?? {};
}

/** JSON on one line, spaced as Python writes it. */
export function oneLine(value: object): string {
  return JSON.stringify(value, null, 1).replace(/,\n /g, ", ").replace(/\n ?/g, "");
}

export const firstState: State = {
  key: "file",
  text: oneLine(exampleOf("file", 0)),
  strict: false,
};

export const firstFrame: Frame = {
  phase: "payload",
  tool: "file",
  name: "file.read",
  payload: JSON.stringify(exampleOf("file", 0), null, 2),
  valid: true,
  verdict: "تطابق المخطط",
  reached: false,
  observation: null,
};

/** The lines that carry on from what has been typed. One that ends in a space needs more. */
export function completions(typed: string, state: State): Offer[] {
  const start = typed
    .replace(/\p{Cf}/gu, "")
    .trimStart()
    .replace(/\s+/g, " ")
    .toLowerCase();
  if (!start.startsWith("/")) return [];
  const offers = catalog.commands.flatMap(({ name, about, options }): Offer[] => {
    const choices: [string, string][] =
      name === "args" ? [[state.text, "الوسائط الحالية"]] : Object.entries(options);
    if (!start.includes(" ")) return [{ line: `/${name}${choices.length ? " " : ""}`, about }];
    return choices.map(([option, meaning]) => ({ line: `/${name} ${option}`, about: meaning }));
  });
  return offers.filter(({ line }) => line.toLowerCase().startsWith(start) && line !== typed);
}
