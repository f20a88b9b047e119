/** Lets another widget read a lab's editor. Edits also bubble as `is-lab-change` events. */

const readers = new Map<string, () => string>();

/** The code now in the lab's editor, or null while the page has no such lab mounted. */
export function labCode(id: string): string | null {
  return readers.get(id)?.() ?? null;
}

export function registerLab(id: string, read: () => string, signal: AbortSignal): void {
  readers.set(id, read);
  signal.addEventListener("abort", () => readers.get(id) === read && readers.delete(id));
}
