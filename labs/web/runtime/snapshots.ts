/**
 * Keeps two snapshots of Python's memory on the device: a light one, and one with the framework
 * used last. They only save time, so storage that is missing, full or damaged is ignored.
 */

import { runtimeUrl } from "./downloads";
import type { Library, Manifest, Snapshot } from "./protocol";

const CACHE = "istidaa-snapshots";
const HEADER = "Istidaa-Snapshot";
const SLOTS = ["light", "framework"] as const;
type Slot = (typeof SLOTS)[number];

/** This page's own copies, which also serve plain HTTP, where there is no Cache API. */
const held = new Map<Slot, { build: string; snapshot: Snapshot }>();

const slotUrl = (slot: Slot) => runtimeUrl(`snapshot-${slot}`);

/** The stored snapshot that is nearest to these libraries. */
export async function findSnapshot(
  manifest: Manifest,
  libraries: Library[],
): Promise<Snapshot | undefined> {
  const frameworks = libraries.filter((library) => library.framework);
  if (frameworks.length) {
    const snapshot = await read("framework", manifest);
    if (frameworks.some(({ name }) => snapshot?.libraries.includes(name))) return snapshot;
  }
  return read("light", manifest);
}

export async function keepSnapshot(manifest: Manifest, snapshot: Snapshot): Promise<void> {
  const { build, libraries } = manifest;
  const { memory, ...details } = snapshot;
  const heavy = libraries.some((each) => each.framework && details.libraries.includes(each.name));
  const slot = heavy ? "framework" : "light";
  held.set(slot, { build, snapshot });
  const headers = { [HEADER]: JSON.stringify({ build, size: memory.size, details }) };
  await withCache((cache) => cache.put(slotUrl(slot), new Response(memory, { headers })));
}

export async function forgetSnapshots(): Promise<void> {
  held.clear();
  await withCache((cache) => Promise.all(SLOTS.map((slot) => cache.delete(slotUrl(slot)))));
}

async function read(slot: Slot, manifest: Manifest): Promise<Snapshot | undefined> {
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
