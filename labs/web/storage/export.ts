/** Writes the progress file: a learner's work, to carry to another browser or to hand in. */

import { download } from "../ui/dom";
import { allLabs, unreadableRecords } from "./index";
import { currentLearner } from "./learner";
import { FILE_FORMAT, FORMAT_VERSION } from "./record";

/** In letters, so that a name in any script fits a file system's 255 bytes. */
const NAME_IN_FILE = 50;

export function exportProgress(): void {
  const exported = new Date().toISOString();
  download(`${exportName(exported)}.json`, exportText(exported), "application/json");
}

export function exportName(exported: string): string {
  const words = currentLearner().name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = [...words.join("-")].slice(0, NAME_IN_FILE).join("");
  return [FILE_FORMAT, name, exported.slice(0, 10)].filter(Boolean).join("-");
}

export function exportText(
  exported: string,
  labs = allLabs(),
  unreadable = unreadableRecords(),
): string {
  const { id, name } = currentLearner();
  const content = {
    format: FILE_FORMAT,
    version: FORMAT_VERSION,
    exported,
    learner: { id, name },
    labs: Object.fromEntries(labs),
    unreadable: unreadable.length > 0 ? Object.fromEntries(unreadable) : undefined,
  };
  // Escaped, so that a bare replacement character always means a spoiled encoding.
  const text = JSON.stringify(content, null, 2).replaceAll("\ufffd", "\\ufffd");
  return `${text}\n`;
}
