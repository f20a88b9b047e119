/** What the learner chose and typed. A record may come from a file, so each part is checked. */

import { isObject } from "../../form/schema";
import { loadLab, saveLab } from "../../storage";
import { REVISIONS, type Revision } from "./types";

export interface Saved {
  revision: Revision;
  chosen: string;
  /** Each form's values, by its entry's key. */
  values: Record<string, unknown>;
  draft: string;
}

export function openSaved(id: string) {
  const data = loadLab(id)?.data;
  const found = isObject(data) ? data : {};
  const text = (value: unknown) => (typeof value === "string" ? value : "");
  const saved: Saved = {
    revision: REVISIONS.find((revision) => revision === found.revision) ?? REVISIONS[0],
    chosen: text(found.chosen),
    values: isObject(found.values) ? found.values : {},
    draft: text(found.draft),
  };
  const save = (patch: Partial<Saved>) => {
    saveLab(id, { data: { ...Object.assign(saved, patch) } });
  };
  return { saved, save };
}

export type Store = ReturnType<typeof openSaved>;
