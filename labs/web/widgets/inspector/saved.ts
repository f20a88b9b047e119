/** What the learner chose and typed. A record may come from a file, so each part is checked. */

import { writeJson } from "../../form/numbers";
import { isObject } from "../../storage/record";
import type { Work } from "../../storage/work";
import { keepWork } from "../../ui/work";
import { REVISIONS, type Revision } from "./types";

export interface Saved {
  revision: Revision;
  chosen: string;
  /** Each form's values, by its entry's key. */
  values: Record<string, unknown>;
  draft: string;
}

function read(data: unknown): Saved {
  const found = isObject(data) ? data : {};
  const text = (value: unknown) => (typeof value === "string" ? value : "");
  return {
    revision: REVISIONS.find((revision) => revision === found.revision) ?? REVISIONS[0],
    chosen: text(found.chosen),
    values: isObject(found.values) ? found.values : {},
    draft: text(found.draft),
  };
}

export function describeInspector({ data }: Work): string | null {
  if (!isObject(data) || !("draft" in data)) return null;
  const { revision, values, draft } = read(data);
  const forms = Object.entries(values).map(
    ([key, value]) => `وسائط ${key.replace(/^\w+:/, "")}: ${writeJson(value)}`,
  );
  return [`الإصدار ${revision}`, ...forms, draft && `الطلب المكتوب باليد:\n${draft}`].join("\n");
}

/** `redraw` is called when another tab or an earlier version has changed `saved`. */
export function openSaved(id: string, redraw: () => void, signal: AbortSignal) {
  const show = ({ data }: Work) => {
    Object.assign(saved, read(data));
    redraw();
  };
  const work = keepWork(id, { show, describe: describeInspector }, signal);
  const saved = read(work.saved?.data);
  const save = (patch: Partial<Saved>, how?: { keep: boolean }) =>
    work.save({ data: Object.assign(saved, patch) }, how);
  return { saved, save, notices: work.notices, versions: work.versions };
}

export type Store = ReturnType<typeof openSaved>;
