/** What each module needs offline, from the list that the build writes. */

import type { CourseFile } from "./store";

export const MODULE_LIST = "assets/modules.json";

export interface ModuleList {
  modules: { id: string; title: string; files: string[] }[];
  /** Packs that only some frameworks need. */
  optional: string[];
}

/** The files of these modules, and those that are common to all. */
export function filesFor(ids: string[], list: ModuleList, files: CourseFile[]): CourseFile[] {
  const special = new Set([...list.optional, ...list.modules.flatMap(({ files }) => files)]);
  const chosen = list.modules.filter(({ id }) => ids.includes(id));
  const own = new Set(chosen.flatMap(({ files }) => files));
  return files.filter(({ path }) => own.has(path) || !special.has(path));
}
