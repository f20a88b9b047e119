/** Several learners at one browser. After any change here, the caller reloads the page. */

import * as disk from "./disk";
import { cleanName, randomId, readLearner } from "./learner";
import { FORMAT_VERSION } from "./record";

const SHELVES: disk.Shelf[] = ["lab", "own", "view", "unreadable"];

export interface Profile {
  id: string;
  /** The learner's name, which may be empty. */
  name: string;
}

/** The one in use, and every other that has a name or work. */
export function profiles(): Profile[] {
  const others = disk.keysAfter("istidaa:@").map((key) => key.slice(0, key.indexOf(":")));
  return [...new Set(["", disk.profile, ...others])]
    .map((id) => ({
      id,
      name: readLearner(disk.parse(disk.read("own", "learner", id)))?.name ?? "",
    }))
    .filter(({ id, name }) => id === disk.profile || name || disk.ids("lab", id).length > 0)
    .sort((one, other) => one.name.localeCompare(other.name, "ar"));
}

export function switchProfile(id: string): disk.SaveState {
  return writeFirmly(disk.PROFILE_KEY, `${id} ${Date.now()}`);
}

export function startProfile(name: string): disk.SaveState {
  const id = randomId().slice(0, 8);
  const learner = JSON.stringify({
    version: FORMAT_VERSION,
    id: randomId(),
    name: cleanName(name),
  });
  const state = writeFirmly(`${disk.prefix("own", id)}learner`, learner);
  return state === "saved" ? switchProfile(id) : state;
}

/** The profile stays in use, empty, so that the next person does not land in someone else's. */
export function eraseProfile(): void {
  for (const shelf of SHELVES) {
    for (const id of disk.ids(shelf)) disk.write(shelf, id, null);
  }
  switchProfile(disk.profile);
}

function writeFirmly(key: string, text: string): disk.SaveState {
  if (disk.writeKey(key, text) === "full") disk.dropViews();
  return disk.writeKey(key, text);
}
