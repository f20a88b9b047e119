/** A second worker, which stands by for Stop while a run is long. */

import type { Manifest } from "./protocol";
import { Session } from "./session";

let standby: Promise<Session | undefined> | undefined;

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
