/** localStorage, which may be full or blocked. Nothing here throws. */

export type SaveState = "saved" | "full" | "blocked";
/**
 * `lab` is the learner's work and `own` the rest of what is theirs; `view` can be made again;
 * `unreadable` is set aside as found.
 */
export type Shelf = "lab" | "own" | "view" | "unreadable";

export function prefix(shelf: Shelf): string {
  return `istidaa:${shelf}:`;
}

export function read(shelf: Shelf, id: string): string | null {
  try {
    return localStorage.getItem(prefix(shelf) + id);
  } catch {
    return null;
  }
}

export function ids(shelf: Shelf): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix(shelf)))
      .map((key) => key.slice(prefix(shelf).length));
  } catch {
    return [];
  }
}

/** Writes the text, or removes the entry when it is null. */
export function write(shelf: Shelf, id: string, text: string | null): SaveState {
  try {
    if (text === null) localStorage.removeItem(prefix(shelf) + id);
    else localStorage.setItem(prefix(shelf) + id, text);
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
  for (const view of ids("view")) write("view", view, null);
  return write(shelf, id, text);
}

export function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
