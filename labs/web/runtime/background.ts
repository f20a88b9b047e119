/** Workers that run no learner's code: one stands by for Stop, and others make snapshots. */

import type { Library, Manifest } from "./protocol";
import { Session } from "./session";
import { findSnapshot } from "./snapshots";

/** In gigabytes. A device that has less, or does not say, keeps a standby only for a long run. */
const ROOMY_MEMORY = 4;

let background: Promise<unknown> = Promise.resolve();
let standby: Promise<Session | undefined> | undefined;
const snapshotted = new Set<string>();

export const hasRoomForStandby = () =>
  ((navigator as { deviceMemory?: number }).deviceMemory ?? 0) >= ROOMY_MEMORY;

/** Starts a second worker, with no framework in it, to take over from one that is stopped. */
export function keepStandby(manifest: Manifest): void {
  const start = () => Session.start(manifest, manifest.libraries.slice(0, 1));
  standby ??= start().catch(() => undefined);
}

export async function takeStandby(manifest: Manifest): Promise<Session | undefined> {
  const taken = standby;
  standby = undefined;
  const session = await taken;
  if (session?.ended === false && session.manifest.build === manifest.build) return session;
  session?.end();
  return undefined;
}

export async function endStandby(manifest: Manifest): Promise<void> {
  (await takeStandby(manifest))?.end();
}

/** A worker that has run a learner's code cannot give a snapshot, so a short-lived one does. */
export function snapshotInBackground(manifest: Manifest, libraries: Library[]): Promise<unknown> {
  const key = libraries.map(({ name }) => name).join();
  if (snapshotted.has(key)) return background;
  snapshotted.add(key);
  const make = async () => {
    const snapshot = await findSnapshot(manifest, libraries);
    if (!snapshot || libraries.every(({ name }) => snapshot.libraries.includes(name))) return;
    // The standby came from the snapshot that this one replaces.
    await endStandby(manifest);
    const helper = await Session.start(manifest, libraries);
    await helper.load(libraries).finally(() => helper.end());
  };
  background = background.then(make).catch(() => {});
  return background;
}
