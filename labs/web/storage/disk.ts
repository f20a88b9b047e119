/** localStorage, which may be full or blocked. Nothing here throws. */

export type SaveState = "saved" | "full" | "blocked";
/**
 * `lab` is the learner's work and `own` the rest of what is theirs; `view` can be made again;
 * `unreadable` is set aside as found.
 */
export type Shelf = "lab" | "own" | "view" | "unreadable";

/** Holds `ID TIME`: the profile in use, and when it was last switched to or erased. */
export const PROFILE_KEY = "istidaa:profile";
/** Read once, so that a page never writes one learner's work among another's. */
export const opening = readKey(PROFILE_KEY);
/** Empty for the first profile, whose keys are those from before there were any. */
export const profile = opening?.split(" ")[0] ?? "";

export function prefix(shelf: Shelf, owner = profile): string {
  return `istidaa:${owner && `@${owner}:`}${shelf}:`;
}

export function read(shelf: Shelf, id: string, owner = profile): string | null {
  return readKey(prefix(shelf, owner) + id);
}

export function readKey(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function ids(shelf: Shelf, owner = profile): string[] {
  return keysAfter(prefix(shelf, owner));
}

/** The rest of every key that begins so. */
export function keysAfter(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
  } catch {
    return [];
  }
}

/** Writes the text, or removes the entry when it is null. */
export function write(shelf: Shelf, id: string, text: string | null): SaveState {
  return writeKey(prefix(shelf) + id, text);
}

export function writeKey(key: string, text: string | null): SaveState {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return "saved";
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return full ? "full" : "blocked";
  }
}

/** Writes something that cannot be made again, at the cost of what can. */
export function writeMakingRoom(shelf: Shelf, id: string, text: string): SaveState {
  const state = write(shelf, id, text);
  if (state !== "full") return state;
  dropViews();
  return write(shelf, id, text);
}

/** Every profile's, since they share the room. */
export function dropViews(): void {
  for (const key of keysAfter("istidaa:")) {
    if (/^(@\w+:)?view:/.test(key)) writeKey(`istidaa:${key}`, null);
  }
}

export function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
