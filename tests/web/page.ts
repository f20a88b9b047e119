/** The little of a browser that storage needs. Import it before the code under test. */

class Disk {
  /** In characters. */
  static room = Number.POSITIVE_INFINITY;

  getItem(key: string): string | null {
    return Reflect.get(this as object, key) ?? null;
  }

  setItem(key: string, text: string): void {
    const size = Object.values({ ...this, [key]: text }).join("").length;
    if (size > Disk.room) throw new DOMException("full", "QuotaExceededError");
    Reflect.set(this, key, text);
  }

  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

Object.assign(globalThis, { window: new EventTarget(), localStorage: new Disk() });

export function emptyStorage(room = Number.POSITIVE_INFINITY): void {
  Disk.room = room;
  Object.assign(globalThis, { localStorage: new Disk() });
}

/** Writes a record as another tab would. A frozen tab does not hear of it. */
export function writeElsewhere(id: string, record: object, { heard = true } = {}): void {
  const key = `istidaa:lab:${id}`;
  localStorage.setItem(key, JSON.stringify({ version: 1, updated: 1000, ...record }));
  if (heard) window.dispatchEvent(Object.assign(new Event("storage"), { key }));
}
