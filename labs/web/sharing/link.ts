/** The fragment that holds one widget's work: `#share=ID:PACKED`. */

import { isObject, readRecord, type Work } from "../storage/record";
import { FAULTS, pack, unpack } from "./packing";

const VERSION = 1;
/** What a lab runs, and the checker saves. */
export const LONGEST_CODE = 200_000;

/** The id stands outside the packed part, so that a cut link still finds its widget. */
export type Shared = { id: string } & ({ work: Work } | { message: string });

/** Null when the work is too large for a link. */
export async function fragmentFor(id: string, { code, data }: Work): Promise<string | null> {
  if (code && code.length > LONGEST_CODE) return null;
  const packed = await pack({ version: VERSION, code, data });
  return packed && `#share=${id}:${packed}`;
}

export async function readFragment(hash: string): Promise<Shared> {
  // Some apps escape the colon and the slashes.
  const [id = "", packed = ""] = (new URLSearchParams(hash.slice(1)).get("share") ?? "").split(":");
  const found = await unpack(packed);
  if ("fault" in found) return { id, message: FAULTS[found.fault] };
  const { version, code, data } = isObject(found.value) ? found.value : ({} as never);
  if (Number(version) > VERSION) return { id, message: FAULTS.later };
  const work = readRecord({ code, data, updated: 0 });
  if (!work || (code ?? data) === undefined) return { id, message: FAULTS.cut };
  if (work.code && work.code.length > LONGEST_CODE) return { id, message: FAULTS.large };
  return { id, work: { code: work.code, data: work.data } };
}
