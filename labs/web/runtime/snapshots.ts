/**
 * Keeps snapshots of Python's memory on the device: a light one, and two with the frameworks
 * loaded last. They only save time, so storage that is missing, full or damaged is ignored.
 */

import { runtimeUrl } from "./downloads";
import type { Library, Manifest, Snapshot } from "./protocol";

const CACHE = "istidaa-snapshots";
const HEADER = "Istidaa-Snapshot";
const FRAMEWORK_SLOTS = ["framework", "framework-2"] as const;
const SLOTS = ["light", ...FRAMEWORK_SLOTS] as const;
type Slot = (typeof SLOTS)[number];
type Kept = Snapshot & { made: number };

/** Copies that are not stored yet, or cannot be: plain HTTP has no Cache API. */
const held = new Map<Slot, { build: string; snapshot: Kept }>();

const slotUrl = (slot: Slot) => runtimeUrl(`snapshot-${slot}`);

/** The stored snapshot that is nearest to these libraries. */
export async function findSnapshot(
  manifest: Manifest,
  libraries: Library[],
): Promise<Snapshot | undefined> {
  const wanted = libraries.filter(({ framework }) => framework).map(({ name }) => name);
  let best: Snapshot | undefined;
  let most = 0;
  for (const snapshot of wanted.length ? await readFrameworks(manifest) : []) {
    const inside = frameworksIn(snapshot, manifest);
    const useful = inside.filter((name) => wanted.includes(name)).length;
    // One that would grow with each new framework is no start for the next snapshot.
    const fits = useful === wanted.length || useful === inside.length;
    if (fits && useful > most) [best, most] = [snapshot, useful];
  }
  return best ?? read("light", manifest);
}

export async function keepSnapshot(manifest: Manifest, taken: Snapshot): Promise<void> {
  const { build } = manifest;
  const snapshot = { ...taken, made: Date.now() };
  const { memory, ...details } = snapshot;
  const slot = frameworksIn(snapshot, manifest).length
    ? await slotFor(snapshot, manifest)
    : "light";
  held.set(slot, { build, snapshot });
  const headers = { [HEADER]: JSON.stringify({ build, size: memory.size, details }) };
  await withCache(async (cache) => {
    await cache.put(slotUrl(slot), new Response(memory, { headers }));
    if (held.get(slot)?.snapshot === snapshot) held.delete(slot);
  });
}

/** The slot of a snapshot that this one extends, or else the one that was filled longest ago. */
async function slotFor(snapshot: Snapshot, manifest: Manifest): Promise<Slot> {
  const [first = 0, second = 0] = (await readFrameworks(manifest)).map((kept) =>
    kept?.libraries.every((name) => snapshot.libraries.includes(name)) ? -1 : (kept?.made ?? 0),
  );
  return FRAMEWORK_SLOTS[first <= second ? 0 : 1];
}

const readFrameworks = (manifest: Manifest) =>
  Promise.all(FRAMEWORK_SLOTS.map((slot) => read(slot, manifest)));

function frameworksIn(snapshot: Snapshot | undefined, { libraries }: Manifest): string[] {
  const inside = libraries.filter(({ name }) => snapshot?.libraries.includes(name));
  return inside.filter(({ framework }) => framework).map(({ name }) => name);
}

export async function forgetSnapshots(): Promise<void> {
  held.clear();
  await withCache((cache) => Promise.all(SLOTS.map((slot) => cache.delete(slotUrl(slot)))));
}

async function read(slot: Slot, manifest: Manifest): Promise<Kept | undefined> {
  const copy = held.get(slot);
  if (copy?.build === manifest.build) return copy.snapshot;
  return withCache(async (cache) => {
    const response = await cache.match(slotUrl(slot));
    if (!response) return undefined;
    const { build, size, details } = JSON.parse(response.headers.get(HEADER) ?? "{}");
    const memory = await response.blob();
    if (build === manifest.build && size === memory.size) return { ...details, memory };
    await cache.delete(slotUrl(slot));
  });
}

async function withCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}
