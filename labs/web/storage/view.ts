/** What a lab last showed. It can be made again, so it is never exported and gives way to work. */

import * as disk from "./disk";
import { isObject } from "./record";

const VIEW_VERSION = 1;
export const LARGEST_VIEW = 150_000;

/** The view saved for this revision of the lab, or an empty one. */
export function loadView<View>(id: string, revision: string): Partial<View> {
  const saved = disk.parse(disk.read("view", id));
  const fits = isObject(saved) && saved.version === VIEW_VERSION && saved.revision === revision;
  return fits ? (saved as Partial<View>) : {};
}

export function saveView<View>(id: string, revision: string, patch: Partial<View>): void {
  const view = { ...loadView(id, revision), ...patch, version: VIEW_VERSION, revision };
  const text = JSON.stringify(view);
  const saved = text.length <= LARGEST_VIEW && disk.write("view", id, text) === "saved";
  if (!saved) disk.write("view", id, null);
}
