/** Keeps the class in IndexedDB, apart from the teacher's own work, and too large to go beside it. */

import { clear, createStore, del, set, values } from "idb-keyval";
import type { Pupil } from "./pupils";

const VERSION = 1;

export interface Roster {
  pupils: Map<string, Pupil>;
  put(pupil: Pupil): Promise<void>;
  remove(pupil: Pupil): Promise<void>;
  empty(): Promise<void>;
}

/** Where storage is blocked or full, the class lasts the visit and `onUnsaved` is called. */
export async function openRoster(onUnsaved: () => void): Promise<Roster> {
  const store = createStore("istidaa-class", "pupils");
  async function attempt(use: () => Promise<void>): Promise<void> {
    try {
      await use();
    } catch {
      onUnsaved();
    }
  }
  const pupils = new Map<string, Pupil>();
  await attempt(async () => {
    for (const { version, ...pupil } of await values<Pupil & { version: number }>(store)) {
      if (version === VERSION) pupils.set(pupil.key, pupil);
    }
  });
  return {
    pupils,
    put(pupil) {
      pupils.set(pupil.key, pupil);
      return attempt(() => set(pupil.key, { ...pupil, version: VERSION }, store));
    },
    remove({ key }) {
      pupils.delete(key);
      return attempt(() => del(key, store));
    },
    empty() {
      pupils.clear();
      return attempt(() => clear(store));
    },
  };
}
